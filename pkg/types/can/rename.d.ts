import { type Dispatch, type SetStateAction } from 'react';
import type { SavedListing } from '../generated/wire.js';
import { type Act } from '../ui/index.js';
type Caption = {
    name: string;
    description: string;
};
/** Sets the id of the one piece whose form is open. */
export type SetRenaming = Dispatch<SetStateAction<string | null>>;
/** A piece's name and description. A rename shows at once, and reopens its form if refused. */
export declare function useRename(entry: SavedListing, setRenaming: SetRenaming, act: Act): {
    shown: Caption;
    waiting: boolean;
    refused: Caption | null;
    save: (typed: Caption) => void;
    close: () => void;
};
type Props = {
    initial: Caption;
    /** Whether `initial` is text that the server refused. */
    refused: boolean;
    onSave(caption: Caption): void;
    onCancel(): void;
};
export declare function RenameForm({ initial, refused, onSave, onCancel }: Props): import("react").JSX.Element;
export {};
