type Props = {
    label: string;
    value: string;
    /** The longest text allowed, in code points. */
    limit?: number;
    monospace?: boolean;
    /** Called on Enter or blur, if the text was changed. Escape drops the change. */
    onCommit(text: string): void;
};
/** A text box that reports its text only when typing ends. At other times it shows `value`. */
export declare function CommitInput({ label, value, limit, monospace, onCommit }: Props): import("react").JSX.Element;
export {};
