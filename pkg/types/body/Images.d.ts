/** Components that place the game's images, and clipped areas, on the canvas's pixel grid. */
import { type ReactNode } from 'react';
import { type Size } from '../editor/pixelRows.js';
export declare const percent: (part: number, whole: number) => string;
/** A floor tile, repeated from the bottom left of an area `width` pixels wide. */
export declare function Backdrop({ src, width }: {
    src: string | undefined;
    width: number;
}): import("react").JSX.Element | null;
type ImageProps = {
    src: string | null | undefined;
    size: Size;
    className?: string;
};
/** An image at the canvas's scale, centred on the canvas's bottom edge. */
export declare function BottomAlignedImage({ src, size, className }: ImageProps): import("react").JSX.Element | null;
/** An icon cropped to its visible pixels, as BYOND pads every icon out to a tile. */
export declare function CroppedIcon({ src }: {
    src: string | null | undefined;
}): import("react").JSX.Element | null;
type ClippedProps = {
    /** Only the pixels marked `1` show. If undefined, nothing is clipped. */
    rows: string[] | undefined;
    className?: string;
    children?: ReactNode;
};
/** A box clipped to a set of canvas pixels. Unlike an SVG fill, it keeps the screen's resolution. */
export declare function Clipped({ rows, className, children }: ClippedProps): import("react").JSX.Element;
export {};
