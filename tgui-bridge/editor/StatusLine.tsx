import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from 'tgui-core/components';

export type Status = { text: string | null | undefined; tone?: 'good' | 'average' | 'bad' };

/** A message that shows for a moment each time its revision changes. */
export type Flash = Status & { revision: number };

type Props = {
  /** Always the same sources, in the same order. If several change at once, the first shows. */
  flashes: Flash[];
  /** The first with any text shows whenever nothing is flashing. */
  standing: Status[];
  /** How many acts are held back. */
  waiting: number;
  children?: ReactNode;
};

const LEAST_FLASH_MS = 2000;
const FLASH_MS_A_CHARACTER = 60;

function useFlash(flashes: Flash[]): Flash | null {
  const seen = useRef(flashes);
  const [shown, setShown] = useState<Flash | null>(null);
  useEffect(() => {
    const isNew = ({ revision, text }: Flash, at: number) =>
      text && revision > seen.current[at].revision;
    const fresh = flashes.find(isNew);
    seen.current = flashes;
    if (fresh) setShown(fresh);
  });
  useEffect(() => {
    if (!shown?.text) return;
    const time = Math.max(LEAST_FLASH_MS, FLASH_MS_A_CHARACTER * shown.text.length);
    const timer = setTimeout(() => setShown(null), time);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}

/** The footer: one line of status, the count of waiting edits, then `children`. */
export function StatusLine({ flashes, standing, waiting, children }: Props) {
  const status = useFlash(flashes) ?? standing.find(({ text }) => text);
  return (
    <footer className="PaintEditor__row PaintEditor__panel">
      <output className={`PaintStatus color-${status?.tone ?? 'label'}`}>{status?.text}</output>
      {waiting > 0 && (
        <span className="PaintStatus__waiting color-average">
          <Icon name="hourglass-half" /> {waiting} {waiting === 1 ? 'edit' : 'edits'} waiting
        </span>
      )}
      {children}
    </footer>
  );
}
