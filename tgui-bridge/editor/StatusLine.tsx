import { Floating } from 'tgui-core/components';
import type { Status } from './WorkspaceClient.js';

type Props = {
  /** Shown in place of the standing messages while it lasts. */
  flash: Status | null;
  /** Most important first. Those with no text do not apply. */
  persistent: Status[];
};

const colorOf = (status: Status | undefined) => `color-${status?.tone ?? 'label'}`;

/** One message. When several apply, it counts the others, and its tooltip lists them all. */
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
    // tgui's Tooltip cannot be turned off, and wrapping the line only at times would replace it.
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
