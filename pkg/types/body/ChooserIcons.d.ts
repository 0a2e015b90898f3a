import type { Box } from '../workspace.js';
export declare function HairIcon({ icon }: {
    icon: string;
}): import("react").JSX.Element;
type MarkingProps = {
    /** The marking's CSS class. The game has already made faint markings stronger. */
    icon: string;
    /** The part of the tile to show. */
    zoom: Box | null;
    /** The `speciesIcon` of the body to show under it. */
    species: string | undefined;
    color: string | undefined;
};
/** A marking from the front, which is the only view that the game's sheet has. */
export declare function MarkingIcon({ icon, zoom, species, color }: MarkingProps): import("react").JSX.Element;
export {};
