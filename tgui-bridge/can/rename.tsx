import { type Dispatch, type SetStateAction, useState } from 'react';
import type { SavedListing } from '../generated/wire.js';
import { GRAFFITI_MAX_DESCRIPTION, GRAFFITI_MAX_NAME } from '../generated/wire.js';
import { type Act, Button, plainText, TextInput, useTimeout } from '../ui/index.js';

type Caption = { name: string; description: string };

/** Sets the id of the one piece whose form is open. */
export type SetRenaming = Dispatch<SetStateAction<string | null>>;

/** The server does not answer a refused rename, so a rename not shown by this time was refused. */
const TIMEOUT_MS = 2000;

function same(one: Caption, other: Caption): boolean {
  return one.name === other.name && one.description === other.description;
}

/** A piece's name and description. A rename shows at once, and reopens its form if refused. */
export function useRename(entry: SavedListing, setRenaming: SetRenaming, act: Act) {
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

  useTimeout(sent, TIMEOUT_MS, () => {
    setSent(null);
    setRefused(sent);
    setRenaming((open) => open ?? id);
  });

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

type Props = {
  initial: Caption;
  /** Whether `initial` is text that the server refused. */
  refused: boolean;
  onSave(caption: Caption): void;
  onCancel(): void;
};

export function RenameForm({ initial, refused, onSave, onCancel }: Props) {
  const [caption, setCaption] = useState(initial);
  const keys = { onEnter: () => onSave(caption), onEscape: onCancel };
  return (
    <div className="GraffitiCan__form">
      <TextInput
        label="Name"
        value={caption.name}
        limit={GRAFFITI_MAX_NAME}
        // A form that reopens by itself must not take keys meant for something else.
        autoFocus={!refused}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(name) => setCaption({ ...caption, name })}
        {...keys}
      />
      <TextInput
        label="Description"
        value={caption.description}
        limit={GRAFFITI_MAX_DESCRIPTION}
        onChange={(description) => setCaption({ ...caption, description })}
        {...keys}
      />
      <div className="Graffiti-bar">
        <span className="Graffiti-grow GraffitiCan__warning" role="alert">
          {refused && 'That was not saved. Try again.'}
        </span>
        <Button icon="check" color="good" onClick={keys.onEnter}>
          Save
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}
