import { useState } from 'react';
import { Button, type ButtonProps } from './Button.js';

type Props = Omit<ButtonProps, 'onClick' | 'onBlur'> & {
  /** Its text and name between the two presses. */
  question?: string;
  onConfirm(): void;
};

/** Acts on the second press. Leaving it, or holding a key down, confirms nothing. */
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
