import type { ComponentProps } from 'react';
type Props = Omit<ComponentProps<'input'>, 'onChange' | 'className'> & {
    label: string;
    value: string;
    /** In code points, as the server counts; `maxLength` would count an emoji as two. */
    limit: number;
    onChange(text: string): void;
    onEnter?(): void;
    onEscape?(): void;
};
/** What does not fit comes off the text just typed, not off the end. */
export declare function fitted({ value, selectionEnd }: HTMLInputElement, limit: number): string;
/** A text box in tgui's style. tgui's own keeps a copy of the text, and drops the focus on Enter. */
export declare function TextInput({ label, limit, onChange, onEnter, onEscape, ...props }: Props): import("react").JSX.Element;
export {};
