import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from 'tgui-core/components';
import type { EditorData } from './data.js';
import { StatusLine } from './StatusLine.js';
import { ToolButton } from './ToolButton.js';
import type { Flash, Status, WorkspaceClient } from './WorkspaceClient.js';

type Props = {
  client: WorkspaceClient;
  data: EditorData;
  /** The message to flash when the server confirms a save. */
  saved: string;
  /** Lasting messages, most important first. A flash or a problem from the server outranks them. */
  persistent: Status[];
  children?: ReactNode;
};

const MIN_FLASH_MS = 2000;
const FLASH_MS_PER_CHARACTER = 60;

type Source = Flash & {
  /** Whether to flash a message that is already there when the window opens. */
  showsOnOpen?: boolean;
};

/** The first of `flashes` whose revision has risen, for a moment. Pass them in a fixed order. */
function useFlash(flashes: Source[]): Flash | null {
  const seen = useRef(flashes.map((flash) => (flash.showsOnOpen ? -1 : flash.revision)));
  const [shown, setShown] = useState<Flash | null>(null);
  useEffect(() => {
    const isNew = ({ revision, text }: Flash, at: number) => text && revision > seen.current[at];
    const fresh = flashes.find(isNew);
    seen.current = flashes.map(({ revision }) => revision);
    if (fresh) setShown(fresh);
  });
  useEffect(() => {
    if (!shown?.text) return;
    const time = Math.max(MIN_FLASH_MS, FLASH_MS_PER_CHARACTER * shown.text.length);
    const timer = setTimeout(() => setShown(null), time);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}

/** The footer: one line of status, the count of waiting edits, then `children`. */
export function Footer({ client, data, saved, persistent, children }: Props) {
  const { waiting } = client;
  const flash = useFlash([
    { ...client.notice, showsOnOpen: true },
    // The server clears its notice when a window closes, so one in the first update is current.
    { revision: data.noticeRevision, text: data.transferNotice, showsOnOpen: true },
    { revision: data.saveRevision, text: saved, tone: 'good' },
  ]);
  const problems: Status[] = [
    { text: data.saveError, tone: 'bad' },
    { text: data.transferError, tone: 'bad' },
    { text: data.strokeNotice, tone: 'average' },
  ];
  return (
    <footer className="PaintEditor__row PaintEditor__panel">
      <StatusLine flash={flash} persistent={[...problems, ...persistent]} />
      {waiting > 0 && (
        <span className="PaintStatus__waiting color-average">
          <Icon name="hourglass-half" /> {waiting} {waiting === 1 ? 'edit' : 'edits'} waiting
        </span>
      )}
      {data.transferError && !data.saveError && (
        <ToolButton label="Dismiss" icon="xmark" onClick={() => client.send('dismissTransfer')} />
      )}
      {children}
    </footer>
  );
}
