import type { SavedListing } from '../generated/wire.js';
import { type Act } from '../ui/index.js';
import { type SetRenaming } from './rename.js';
type Props = {
    entry: SavedListing;
    /** A row that the search leaves out stays mounted, to keep its thumbnail and any rename. */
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
