import type { Painter } from './painter.js';
/** An element for the painter to draw one layer on. React only puts it in place. */
export declare function LayerCanvas({ painter, id, dim }: {
    painter: Painter;
    id: string;
    dim: boolean;
}): import("react").JSX.Element;
