import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { type Act, plainText } from '../ui/index.js';
import type { SavedEntry } from './data.js';

export type Caption = { name: string; description: string };

/** Sets the id of the one piece whose form is open. */
export type SetRenaming = Dispatch<SetStateAction<string | null>>;

/** The server does not answer a refused rename, so a rename not shown by this time was refused. */
const TIMEOUT_MS = 2000;

function same(one: Caption, other: Caption): boolean {
  return one.name === other.name && one.description === other.description;
}

/** A piece's name and description. A rename shows at once, and reopens its form if refused. */
export function useRename(entry: SavedEntry, setRenaming: SetRenaming, act: Act) {
  const { id } = entry;
  const stored = { name: plainText(entry.name), description: plainText(entry.description) };
  const [known, setKnown] = useState(stored);
  const [sent, setSent] = useState<Caption | null>(null);
  const [refused, setRefused] = useState<Caption | null>(null);
  if (!same(known, stored)) {
    setKnown(stored);
    setSent(null);
    setRefused(null);
  }

  useEffect(() => {
    if (!sent) return;
    const timer = setTimeout(() => {
      setSent(null);
      setRefused(sent);
      setRenaming((open) => open ?? id);
    }, TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [sent, id, setRenaming]);

  const close = () => {
    setRefused(null);
    setRenaming(null);
  };
  const save = (typed: Caption) => {
    const caption = {
      name: typed.name.trim() || 'Untitled',
      description: typed.description.trim(),
    };
    close();
    if (same(caption, stored)) return;
    setSent(caption);
    act('graffitiRename', { id, ...caption });
  };
  return { shown: sent ?? stored, waiting: sent !== null, refused, save, close };
}
