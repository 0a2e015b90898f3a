import type { Studio } from './studio.js';
type Props = {
    studio: Studio;
    isStudio: boolean;
    isPoster: boolean;
};
/** The chosen layer's name, glow and place, and the canvas's width. */
export declare function LayerPanel({ studio, isStudio, isPoster }: Props): import("react").JSX.Element;
export {};
