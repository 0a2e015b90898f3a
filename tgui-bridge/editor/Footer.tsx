import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Floating, Icon } from 'tgui-core/components';
import { counted, useTimeout } from '../ui/index.js';
import type { EditorData } from './EditorController.js';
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

/** The newest notice or confirmation of a save, for a moment. */
function useFlash({ client, data, saved }: Props): Flash | null {
  const flashes: Flash[] = [
    client.notice,
    { revision: data.noticeRevision, text: data.transferNotice },
    { revision: data.saveRevision, text: saved, tone: 'good' },
  ];
  // The server clears its notice when a window closes, so one in the first update is current.
  // A save from before the window opened is not.
  const seen = useRef([-1, -1, data.saveRevision]);
  const [shown, setShown] = useState<Flash | null>(null);
  useEffect(() => {
    const isNew = ({ revision, text }: Flash, at: number) => text && revision > seen.current[at];
    const fresh = flashes.find(isNew);
    seen.current = flashes.map(({ revision }) => revision);
    if (fresh) setShown(fresh);
  });
  const time = Math.max(MIN_FLASH_MS, FLASH_MS_PER_CHARACTER * (shown?.text?.length ?? 0));
  useTimeout(shown, time, () => setShown(null));
  return shown;
}

/** The footer: one line of status, the count of waiting edits, then `children`. */
export function Footer(props: Props) {
  const { client, data, persistent, children } = props;
  const flash = useFlash(props);
  const problems: Status[] = [
    { text: data.saveError, tone: 'bad' },
    { text: data.transferError, tone: 'bad' },
    { text: data.strokeNotice, tone: 'average' },
  ];
  return (
    <footer className="PaintEditor__row PaintEditor__panel">
      <StatusLine flash={flash} persistent={[...problems, ...persistent]} />
      {client.waiting > 0 && (
        <span className="text-nowrap color-average">
          <Icon name="hourglass-half" /> {counted(client.waiting, 'edit')} waiting
        </span>
      )}
      {data.transferError && !data.saveError && (
        <ToolButton label="Dismiss" icon="xmark" onClick={() => client.send('dismissTransfer')} />
      )}
      {children}
    </footer>
  );
}

type StatusProps = { flash: Status | null; persistent: Status[] };

const colorOf = (status: Status | undefined) => `color-${status?.tone ?? 'label'}`;

/** Shows the flash, or else the first message. It counts any others, and lists all in a tooltip. */
function StatusLine({ flash, persistent }: StatusProps) {
  const messages = persistent.filter(
    ({ text }, at) => text && persistent.findIndex((other) => other.text === text) === at,
  );
  const shown = flash ?? messages.at(0);
  const hasSeveral = messages.length > 1;
  const list = messages.map((message) => (
    <p key={message.text} className={`PaintStatus__message ${colorOf(message)}`}>
      {message.text}
    </p>
  ));
  return (
    // Not tgui's Tooltip, which cannot be disabled, so that adding it would remount the line.
    <Floating
      hoverOpen
      placement="top-start"
      contentClasses="Tooltip"
      disabled={!hasSeveral}
      content={hasSeveral && list}
    >
      <output
        className={`PaintStatus ${colorOf(shown)}`}
        data-more={hasSeveral && !flash ? `+${messages.length - 1} more` : undefined}
        aria-description={hasSeveral ? messages.map(({ text }) => text).join(' ') : undefined}
      >
        {shown?.text}
      </output>
    </Floating>
  );
}
