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
    fluid?: boolean;
    /** Makes it a toggle, highlighted while this is set. */
    pressed?: BooleanLike;
    /** Highlights it without making it a toggle. */
    selected?: BooleanLike;
    role?: AriaRole;
    children?: ReactNode;
    onClick(event: SyntheticEvent): void;
    onBlur?(): void;
};
/** tgui's button, which is a bare `div`, with a role, a name, its state and a focus ring. */
export declare function Button({ label, tooltip, pressed, className, children, ...props }: ButtonProps): import("react").JSX.Element;
type CheckboxProps = Omit<ButtonProps, 'onClick' | 'pressed' | 'selected' | 'icon' | 'role'> & {
    checked: BooleanLike;
    onChange(checked: boolean): void;
};
export declare function Checkbox({ checked, onChange, ...props }: CheckboxProps): import("react").JSX.Element;
export {};
