/** Decoding a view of the compact canvas, so that equal views give the same frame object. */
import type { StringLayer } from './sprite.js';
/** What a view's codes are read against. */
export type Encoding = {
    width: number;
    height: number;
    digits: number;
    palette: string[];
};
/** The frame of `codes`. The cache keeps `encoding`, so the caller must not change it later. */
export declare function frameOf(codes: string, encoding: Encoding): StringLayer;
