/** The game's pictures, and areas of the canvas, placed on a grid of pixels. */
import { type ReactNode } from 'react';
import { type Size } from './rows.js';
export declare const percent: (part: number, whole: number) => string;
/** A tile repeated from the bottom left of something `width` pixels wide. */
export declare function Backdrop({ tile, width }: {
    tile: string | undefined;
    width: number;
}): import("react").JSX.Element | null;
type StandingProps = {
    src: string | null | undefined;
    size: Size;
    className?: string;
};
/** A picture that keeps its own size, standing in the middle of the canvas's bottom edge. */
export declare function Standing({ src, size, className }: StandingProps): import("react").JSX.Element | null;
/** On a tall canvas, a line along the top of the body's own tile. */
export declare function TileTop({ height }: {
    height: number;
}): import("react").JSX.Element | null;
/** A picture cropped to what is drawn in it, as BYOND pads every icon out to a tile. */
export declare function Chip({ src }: {
    src: string | null | undefined;
}): import("react").JSX.Element | null;
type ClippedProps = {
    /** Only the `1`s show. Without them, everything does. */
    rows: string[] | undefined;
    className?: string;
    children?: ReactNode;
};
/** Its background and children keep the screen's resolution, which an SVG fill would not. */
export declare function Clipped({ rows, className, children }: ClippedProps): import("react").JSX.Element;
export {};
