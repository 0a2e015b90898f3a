import type { Box } from '../workspace.js';
export type Size = {
    width: number;
    height: number;
};
export declare function rowsWhere({ width, height }: Size, isIn: (x: number, y: number) => unknown): string[];
export declare function opaqueRows(size: Size, rgba: ArrayLike<number> | undefined): string[];
/** The box around the `1`s, if there are any. */
export declare function boxAround(rows: string[]): Box | null;
export declare function staysInMiddleHalf(rows: string[]): boolean;
/** The pixels that a hat's mask keeps. A mask shorter than the canvas repeats its top row upwards. */
export declare function keptRows(size: Size, mask: string[] | null | undefined): string[];
