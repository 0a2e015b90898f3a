import type { ComponentProps } from 'react';
type Props = Omit<ComponentProps<'input'>, 'onChange'> & {
    label: string;
    value: string;
    /** The longest text, in code points as the server counts. `maxLength` counts an emoji as two. */
    limit: number;
    onChange(text: string): void;
    onEnter?(): void;
    onEscape?(): void;
};
/** A text box in tgui's style. tgui's own keeps a copy of the text, and drops the focus on Enter. */
export declare function TextInput({ label, limit, onChange, onEnter, onEscape, ...props }: Props): import("react").JSX.Element;
export {};
