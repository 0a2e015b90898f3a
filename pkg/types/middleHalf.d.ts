import type { StringLayer } from './sprite.js';
/** True if `frame` is wide, and has no paint and no paintable pixel outside its middle half. */
export declare function fitsMiddleHalf(frame: StringLayer | undefined, mask: string[] | undefined): boolean;
/** True if `image` is wide and transparent outside its middle half; false if it can't be read. */
export declare function pictureFitsMiddleHalf(image: HTMLImageElement): boolean;
