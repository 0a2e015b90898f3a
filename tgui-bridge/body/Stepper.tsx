import { useState } from 'react';
import { Icon } from 'tgui-core/components';
import { IconButton } from '../editor/ToolButton.js';
import { Button, cycle, useTimeout } from '../ui/index.js';

type Props = {
  /** The accessible name of the middle button, which opens the chooser. */
  label: string;
  /** Completes the arrows' labels: "Previous …" and "Next …". */
  noun: string;
  /** The current name, according to the server. */
  name: string | undefined;
  /** The names that the arrows step through, wrapping round. */
  names: string[];
  disabled: boolean;
  /** Returns whether the choice was sent. */
  onStep(name: string): boolean;
  onOpen(): void;
};

/** How long a step stays shown unconfirmed. The server rate-limits changes of hairstyle. */
const CONFIRM_TIMEOUT_MS = 3000;

/** A hairstyle's or marking's name between two arrows. A step shows before the server confirms it. */
export function Stepper({ label, noun, name, names, disabled, onStep, onOpen }: Props) {
  const [sent, setSent] = useState<string>();
  if (sent !== undefined && sent === name) setSent(undefined);
  useTimeout(sent, CONFIRM_TIMEOUT_MS, () => setSent(undefined));

  const shown = sent ?? name ?? '';
  const at = names.indexOf(shown);
  const arrow = (step: 1 | -1) => {
    const next = cycle(names, at, step);
    return {
      disabled: disabled || next === undefined || next === shown,
      onClick: () => next !== undefined && onStep(next) && setSent(next),
    };
  };
  return (
    <span className="PaintEditor__group BodyStepper">
      <IconButton label={`Previous ${noun}`} icon="chevron-left" {...arrow(-1)} />
      <Button
        className="PaintButton BodyName"
        aria-haspopup="dialog"
        {...{ label, disabled }}
        onClick={() => {
          setSent(undefined);
          onOpen();
        }}
      >
        <span className="Graffiti-label">{shown}</span>
        <Icon name="chevron-down" />
      </Button>
      <IconButton label={`Next ${noun}`} icon="chevron-right" {...arrow(1)} />
    </span>
  );
}
