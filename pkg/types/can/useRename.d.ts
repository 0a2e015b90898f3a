import { type Dispatch, type SetStateAction } from 'react';
import type { Act } from '../ui/window.js';
import type { SavedEntry } from './data.js';
export type Caption = {
    name: string;
    description: string;
};
/** Sets the id of the one piece whose form is open. */
export type SetRenaming = Dispatch<SetStateAction<string | null>>;
/** A piece's caption as its row shows it, from typing to the library's answer. */
export declare function useRename(entry: SavedEntry, setRenaming: SetRenaming, act: Act): {
    shown: Caption;
    waiting: boolean;
    refused: Caption | null;
    save: (typed: Caption) => void;
    close: () => void;
};
