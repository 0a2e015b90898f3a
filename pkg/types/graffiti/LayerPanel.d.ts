import type { GraffitiProps } from './GraffitiController.js';
/** The selected layer's name, glow and order, and the canvas's width. */
export declare function LayerPanel({ controller, data: { graffiti } }: GraffitiProps): import("react").JSX.Element;
