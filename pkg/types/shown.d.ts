/** Colours as windows draw them. These run once a pixel, so they cache wasm's answers. */
import type { StringLayer } from './sprite.js';
/** A stored alpha as its share of the ceiling, 0 to 255. */
export declare function shownAlpha(alpha: number): number;
/** `color` with its shown alpha. A colour without an alpha comes back as it is. */
export declare function shownColor(color: string): string;
/** `shownColor` of each pixel. The same frame object always gives the same result object. */
export declare function shownFrame(frame: StringLayer): StringLayer;
