import type { AriaAttributes, AriaRole, ReactNode, SyntheticEvent } from 'react';
import { useState } from 'react';
import { Button as TguiButton, Tooltip } from 'tgui-core/components';
import { type BooleanLike, classes } from 'tgui-core/react';

export type ButtonProps = AriaAttributes & {
  /** The accessible name, where the text is missing or says too little. */
  label?: string;
  /** Shown on hover. A button with no text shows its label. */
  tooltip?: ReactNode;
  icon?: string;
  color?: string;
  className?: string;
  disabled?: BooleanLike;
  /** Makes the button a toggle, highlighted while this is set. */
  pressed?: BooleanLike;
  /** Highlights the button without making it a toggle. */
  selected?: BooleanLike;
  role?: AriaRole;
  children?: ReactNode;
  onClick(event: SyntheticEvent): void;
  onBlur?(): void;
};

/** tgui's button is a bare `div`. This adds a role, an accessible name, state and a focus ring. */
export function Button({ label, tooltip, pressed, className, children, ...props }: ButtonProps) {
  const semantics = {
    role: 'button',
    // Left to the browser, the name would start with the icon font's glyph.
    'aria-label': label ?? (typeof children === 'string' ? children : undefined),
    'aria-disabled': props.disabled ? true : undefined,
    'aria-pressed': pressed === undefined ? undefined : Boolean(pressed),
    // With no `tabIndex` at all, a button that disables itself would lose the focus.
    tabIndex: props.disabled ? -1 : 0,
  };
  const button = (
    <TguiButton
      selected={pressed}
      className={classes(['Graffiti-control', className])}
      {...semantics}
      {...props}
    >
      {/* Beside an icon the text is in a flex row, which would drop the spaces inside it. */}
      {props.icon && children ? <span className="Graffiti-label">{children}</span> : children}
    </TguiButton>
  );
  const hint = tooltip ?? (children === undefined ? label : undefined);
  if (!hint) return button;
  // A tooltip replaces its child's key handler, so the child must not be the button.
  return (
    <Tooltip content={hint}>
      <span className="Graffiti-hinted">{button}</span>
    </Tooltip>
  );
}

type CheckboxProps = Omit<ButtonProps, 'onClick' | 'pressed' | 'selected' | 'icon' | 'role'> & {
  checked: BooleanLike;
  onChange(checked: boolean): void;
};

export function Checkbox({ checked, onChange, ...props }: CheckboxProps) {
  return (
    <Button
      role="checkbox"
      aria-checked={Boolean(checked)}
      color="transparent"
      icon={checked ? 'check-square-o' : 'square-o'}
      selected={checked}
      onClick={() => onChange(!checked)}
      {...props}
    />
  );
}

type ConfirmProps = Omit<ButtonProps, 'onClick' | 'onBlur'> & {
  /** The button's text between the two presses. */
  question?: string;
  onConfirm(): void;
};

/** A button that acts on its second press. Losing the focus resets it, and key repeat is ignored. */
export function ConfirmButton({ question = 'Confirm?', onConfirm, ...props }: ConfirmProps) {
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
