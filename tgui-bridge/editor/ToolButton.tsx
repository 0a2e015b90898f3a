import { Button, type ButtonProps } from '../ui/Button.js';

type Props = Pick<ButtonProps, 'icon' | 'color' | 'disabled' | 'pressed' | 'onClick'> & {
  label: string;
  /** The tooltip, where the label says too little. */
  hint?: string;
  /** The button's shortcut, named in the tooltip. */
  keys?: string;
  /** Also shows the shortcut in the button's corner. */
  showKeys?: boolean;
  /** Shows the label beside the icon. */
  showLabel?: boolean;
  /** Styles the button as one that destroys paint. */
  danger?: boolean;
};

export function ToolButton({ label, hint, keys, showKeys, showLabel, danger, ...props }: Props) {
  const tooltip = keys ? `${hint ?? label} (${keys})` : hint;
  return (
    <Button
      className={danger ? 'PaintButton PaintButton--danger' : 'PaintButton'}
      label={label}
      tooltip={tooltip}
      data-key={showKeys ? keys?.replace('Shift+', '⇧') : undefined}
      {...props}
    >
      {showLabel ? label : undefined}
    </Button>
  );
}
