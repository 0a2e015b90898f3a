import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from 'tgui-core/components';
import type { Workspace } from '../workspace.js';
import type { EditorData } from './data.js';
import type { Flash, Link, Status } from './link.js';
import { StatusLine } from './StatusLine.js';
import { ToolButton } from './ToolButton.js';

type Props = {
  link: Link<Workspace>;
  data: EditorData;
  /** What flashes when a save is confirmed. */
  saved: string;
  /** The first with any text shows whenever nothing is flashing, and the server has no complaint. */
  standing: Status[];
  children?: ReactNode;
};

const LEAST_FLASH_MS = 2000;
const FLASH_MS_A_CHARACTER = 60;

type Source = Flash & {
  /** Whether a message that is there as the window opens is news. */
  opens?: boolean;
};

/** Always give it the same sources, in the same order. If several change at once, the first shows. */
function useFlash(flashes: Source[]): Flash | null {
  const seen = useRef(flashes.map((flash) => (flash.opens ? -1 : flash.revision)));
  const [shown, setShown] = useState<Flash | null>(null);
  useEffect(() => {
    const isNew = ({ revision, text }: Flash, at: number) => text && revision > seen.current[at];
    const fresh = flashes.find(isNew);
    seen.current = flashes.map(({ revision }) => revision);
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
export function Footer({ link, data, saved, standing, children }: Props) {
  const { waiting } = link;
  const flash = useFlash([
    { ...link.notice, opens: true },
    // The server clears its notice when a window closes, so one in the first update is current.
    { revision: data.noticeRevision, text: data.transferNotice, opens: true },
    { revision: data.saveRevision, text: saved, tone: 'good' },
  ]);
  const complaints: Status[] = [
    { text: data.saveError, tone: 'bad' },
    { text: data.transferError, tone: 'bad' },
    { text: data.strokeNotice, tone: 'average' },
  ];
  return (
    <footer className="PaintEditor__row PaintEditor__panel">
      <StatusLine flash={flash} standing={[...complaints, ...standing]} />
      {waiting > 0 && (
        <span className="PaintStatus__waiting color-average">
          <Icon name="hourglass-half" /> {waiting} {waiting === 1 ? 'edit' : 'edits'} waiting
        </span>
      )}
      {data.transferError && !data.saveError && (
        <ToolButton
          label="Dismiss"
          icon="xmark"
          worded
          onClick={() => link.send('dismissTransfer')}
        />
      )}
      {children}
    </footer>
  );
}
