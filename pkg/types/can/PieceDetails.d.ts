import type { SavedListing } from '../generated/wire.js';
export declare function PieceDetails({ entry }: {
    entry: Omit<SavedListing, 'id'>;
}): import("react").JSX.Element;
