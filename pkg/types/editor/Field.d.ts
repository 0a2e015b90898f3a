type Props = {
    label: string;
    value: string;
    /** In code points. */
    limit?: number;
    monospace?: boolean;
    /** Called on Enter or blur, if the text was changed. Escape drops the change. */
    onCommit(text: string): void;
};
/** A text box that shows `value` whenever it is not being typed in, even if the text was refused. */
export declare function Field({ label, value, limit, monospace, onCommit }: Props): import("react").JSX.Element;
export {};
