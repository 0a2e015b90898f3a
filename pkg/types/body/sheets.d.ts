import type { MarkingSheets } from './data.js';
import type { PartProps } from './sitting.js';
/**
 * The sheets for the body being edited, once they have come. It asks when it is first used and
 * when the body changes. The game can drop the act, so it keeps asking while they are `needed`.
 */
export declare function useSheets({ sitting, data }: PartProps, needed: boolean): MarkingSheets | undefined;
/** The colour that a marking starts in, and a sentence on where that comes from. */
export declare function startingColor({ info, fur, defaults }: MarkingSheets, name: string): {
    color: string | undefined;
    source: string;
};
/** Whether the game recommends a marking for this body's species, or for any species. */
export declare function isRecommended({ info, species }: MarkingSheets, name: string): boolean;
/**
 * The offered markings that cannot join those `worn`, each with the worn one in its way. Without
 * the sheets no group is known, and the server is left to refuse a clash between two of one.
 */
export declare function clashes(offered: string[], worn: string[], sheets: MarkingSheets | undefined): Map<string, string>;
