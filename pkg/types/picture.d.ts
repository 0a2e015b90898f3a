import { type GraffitiArt } from './generated/wire.js';
import type { Clip } from './workspace.js';
export type FittedPicture = {
    /** For `Workspace.paste`. It is in the middle of the canvas. */
    clip: Clip;
    sourceWidth: number;
    sourceHeight: number;
    /** Whether pixels were averaged to make it fit. */
    scaled: 0 | 1;
    /** Whether colours were changed, as there were too many or they were too faint. */
    reduced: 0 | 1;
};
/**
 * A PNG file as paint for a canvas that already has `colors`, as a `Workspace` gives them. A
 * picture that fits is kept exactly, as is pixel art that was enlarged by a whole number.
 */
export declare function fitPicture(png: Uint8Array, canvas: {
    width: 32 | 64;
    colors?: string[];
}): FittedPicture;
/** An art as a PNG file, as windows show it. The browser encodes it, so this needs one. */
export declare function artToPng(art: GraffitiArt): Promise<Blob>;
