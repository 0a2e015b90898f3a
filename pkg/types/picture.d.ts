/** PNG import and export. Import is the other side of src/wasm/stateless.rs. */
import { type Clip, type Fitted, type GraffitiArt } from './generated/wire.js';
export type FittedPicture = Omit<Fitted, 'rect' | 'pixels'> & {
    /** The paint, in the middle of the canvas, for `Workspace.paste`. */
    clip: Clip;
};
/**
 * A PNG file as paint for a canvas that already has `colors`, as a `Workspace` gives them. A
 * picture that fits is kept exactly, as is pixel art that was enlarged by a whole number.
 */
export declare function fitPicture(png: Uint8Array, canvas: {
    width: 32 | 64;
    colors?: string[];
}): FittedPicture;
/** An art as a PNG file, as windows show it. This works only in a browser, which encodes it. */
export declare function artToPng(art: GraffitiArt): Promise<Blob>;
