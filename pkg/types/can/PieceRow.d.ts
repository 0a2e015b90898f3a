import type { Act } from '../ui/window.js';
import type { SavedEntry } from './data.js';
import { type SetRenaming } from './useRename.js';
type Props = {
    entry: SavedEntry;
    /** A row that the search leaves out stays mounted, with its picture and any rename. */
    hidden: boolean;
    armed: boolean;
    renaming: boolean;
    setRenaming: SetRenaming;
    act: Act;
};
declare function Row({ entry, hidden, armed, renaming, setRenaming, act }: Props): import("react").JSX.Element;
/** Every update brings new objects, so rows compare by value. */
export declare const PieceRow: import("react").MemoExoticComponent<typeof Row>;
export {};
