import { Button, type ButtonProps } from '../ui/index.js';

type Props = Pick<ButtonProps, 'icon' | 'color' | 'disabled' | 'pressed' | 'onClick'> & {
  label: string;
  /** The tooltip, where the label says too little. */
  hint?: string;
  /** The button's shortcut, named in the tooltip. */
  keys?: string;
  /** Also shows the shortcut in the button's corner. */
  showKeys?: boolean;
  /** Styles the button as one that destroys paint. */
  danger?: boolean;
};

function buttonProps({ hint, keys, showKeys, danger, ...props }: Props) {
  return {
    className: danger ? 'PaintButton PaintButton--danger' : 'PaintButton',
    tooltip: keys ? `${hint ?? props.label} (${keys})` : hint,
    'data-key': showKeys ? keys?.replace('Shift+', '⇧') : undefined,
    ...props,
  };
}

/** An editor's button, with its label beside its icon. */
export const ToolButton = (props: Props) => <Button {...buttonProps(props)}>{props.label}</Button>;

/** An editor's button that shows only its icon. Its label is its tooltip and accessible name. */
export const IconButton = (props: Props) => <Button {...buttonProps(props)} />;
