import type { BodyProps } from './BodyController.js';
import type { MarkingSheets } from './data.js';
/**
 * The `markingSheets` of the body being edited, once the game has sent them. The hook asks on first
 * use and when the body changes. BYOND can drop the act, so it asks repeatedly while `needed`.
 */
export declare function useMarkingSheets({ controller, data }: BodyProps, needed: boolean): MarkingSheets | undefined;
/** The colour that a marking starts in, and a sentence on where that comes from. */
export declare function startingColor({ info, fur, defaults }: MarkingSheets, name: string): {
    color: string | undefined;
    source: string;
};
/** Whether the game recommends a marking for this body's species, or for any species. */
export declare function isRecommended({ info, species }: MarkingSheets, name: string): boolean;
/**
 * Each offered marking that cannot join those `worn`, with the worn marking that it conflicts with.
 * Without `sheets` the exclusion groups are unknown, and only the server can refuse two of a group.
 */
export declare function findConflicts(offered: string[], worn: string[], sheets?: MarkingSheets): Map<string, string>;
