import type { GraffitiProps } from './GraffitiController.js';
/** The toolbar's commands. A freehand session has no undo, clear or import: only Export PNG. */
export declare function Commands({ controller, data }: GraffitiProps): import("react").JSX.Element;
