import type { GraffitiProps } from './GraffitiController.js';
/** The art under the piece, then each layer. */
export declare function Layers({ controller, data }: GraffitiProps): import("react").JSX.Element;
export declare function Preview({ controller: { previewRenderer, client } }: GraffitiProps): import("react").JSX.Element;
