import { type ButtonProps } from './Button.js';
type Props = Omit<ButtonProps, 'onClick' | 'onBlur'> & {
    /** Its text and name between the two presses. */
    question?: string;
    onConfirm(): void;
};
/** Acts on the second press. Leaving it, or holding a key down, confirms nothing. */
export declare function ConfirmButton({ question, onConfirm, ...props }: Props): import("react").JSX.Element;
export {};
