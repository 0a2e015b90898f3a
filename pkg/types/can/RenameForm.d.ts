import type { Caption } from './useRename.js';
type Props = {
    initial: Caption;
    /** Whether `initial` is text that the library did not take. */
    refused: boolean;
    onSave(caption: Caption): void;
    onCancel(): void;
};
export declare function RenameForm({ initial, refused, onSave, onCancel }: Props): import("react").JSX.Element;
export {};
