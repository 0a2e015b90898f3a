import { useState } from 'react';
import { Button, type ButtonProps } from './Button.js';

type Props = Omit<ButtonProps, 'onClick' | 'onBlur'> & {
  /** The button's text between the two presses. */
  question?: string;
  onConfirm(): void;
};

/** A button that acts on its second press. Losing the focus resets it, and key repeat is ignored. */
export function ConfirmButton({ question = 'Confirm?', onConfirm, ...props }: Props) {
  const [asking, setAsking] = useState(false);
  // The tooltip stays either way: losing it would remount the button and drop the focus.
  const tooltip = props.tooltip ?? (props.children === undefined ? props.label : undefined);
  return (
    <Button
      {...props}
      {...(asking && { color: 'bad', label: question, children: question })}
      tooltip={tooltip}
      onBlur={() => setAsking(false)}
      onClick={({ nativeEvent }) => {
        if (nativeEvent instanceof KeyboardEvent && nativeEvent.repeat) return;
        setAsking(!asking);
        if (asking) onConfirm();
      }}
    />
  );
}
