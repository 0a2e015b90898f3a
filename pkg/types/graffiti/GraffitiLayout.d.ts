import type { GraffitiProps } from './GraffitiController.js';
export declare function GraffitiLayout(props: GraffitiProps): import("react").JSX.Element;
