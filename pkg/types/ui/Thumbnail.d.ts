import { type DrawableArt } from '../drawArt.js';
type Props = {
    art: DrawableArt | null | undefined;
    /** Without a label, the thumbnail is hidden from screen readers. */
    label?: string;
    /** Screen pixels per pixel of the art. */
    scale?: number;
    className?: string;
};
/** Shows an art, and redraws only when the art changes. A damaged or missing art shows as stripes. */
export declare function Thumbnail({ art, label, scale, className }: Props): import("react").JSX.Element;
export {};
