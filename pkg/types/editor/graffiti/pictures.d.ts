/** PNG files into and out of the editor. */
import { type DragEvent } from 'react';
import type { Studio } from './studio.js';
/** Floats the picture on the chosen layer. It is one undo step once it is placed. */
export declare function importPicture(studio: Studio, file: Blob): Promise<void>;
export declare function exportPicture({ link, easel }: Studio): void;
/**
 * Takes dropped and pasted files. Gives the props for the drop target, and Ctrl+V, which
 * pastes whichever is likely newer, a copied selection or the system's picture.
 */
export declare function usePictures(studio: Studio): {
    /** False lets the browser go on to its `paste` event. */
    pasteKey(): boolean;
    dropTarget: {
        onDragOver: (event: DragEvent) => void;
        onDrop(event: DragEvent<HTMLElement>): void;
    };
};
