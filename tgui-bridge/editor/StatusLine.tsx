import { Floating } from 'tgui-core/components';
import type { Status } from './WorkspaceClient.js';

type Props = {
  /** Shown in place of the persistent messages while it lasts. */
  flash: Status | null;
  /** Most important first. A message with no text is skipped. */
  persistent: Status[];
};

const colorOf = (status: Status | undefined) => `color-${status?.tone ?? 'label'}`;

/** Shows one message. If there are more, it counts them and lists them all in a tooltip. */
export function StatusLine({ flash, persistent }: Props) {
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
    // Not tgui's Tooltip, which cannot be disabled. Adding it only when needed would remount the
    // line.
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
