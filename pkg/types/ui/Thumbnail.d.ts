import { type Picture } from './drawArt.js';
type Props = {
    art: Picture | null | undefined;
    /** Without one it is decoration, hidden from screen readers. */
    label?: string;
    /** Screen pixels to each of the art's. */
    scale?: number;
    className?: string;
};
/** An art, redrawn only when its text changes. A damaged or missing one shows as stripes. */
export declare function Thumbnail({ art, label, scale, className }: Props): import("react").JSX.Element;
export {};
