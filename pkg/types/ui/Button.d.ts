import type { AriaAttributes, AriaRole, ReactNode, SyntheticEvent } from 'react';
import { type BooleanLike } from 'tgui-core/react';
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
export declare function Button({ label, tooltip, pressed, className, children, ...props }: ButtonProps): import("react").JSX.Element;
type CheckboxProps = Omit<ButtonProps, 'onClick' | 'pressed' | 'selected' | 'icon' | 'role'> & {
    checked: BooleanLike;
    onChange(checked: boolean): void;
};
export declare function Checkbox({ checked, onChange, ...props }: CheckboxProps): import("react").JSX.Element;
type ConfirmProps = Omit<ButtonProps, 'onClick' | 'onBlur'> & {
    /** The button's text between the two presses. */
    question?: string;
    onConfirm(): void;
};
/** A button that acts on its second press. Losing the focus resets it, and key repeat is ignored. */
export declare function ConfirmButton({ question, onConfirm, ...props }: ConfirmProps): import("react").JSX.Element;
export {};
