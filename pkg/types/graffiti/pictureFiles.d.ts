/** Importing and exporting PNG files. */
import { type DragEvent } from 'react';
import type { GraffitiController } from './GraffitiController.js';
/** Pastes the picture on the selected layer, where it floats until the player places it. */
export declare function importPicture(controller: GraffitiController, file: Blob): Promise<void>;
export declare function exportPicture({ client, tools }: GraffitiController): void;
/**
 * Imports dropped and pasted files. Returns the drop target's props and the command for Ctrl+V.
 * Ctrl+V pastes a copied selection or the system clipboard's picture, whichever seems newer.
 */
export declare function usePictureFiles(controller: GraffitiController): {
    /** False lets the browser go on to its `paste` event. */
    pasteKey(): boolean;
    dropTarget: {
        onDragOver: (event: DragEvent) => void;
        onDrop(event: DragEvent<HTMLElement>): void;
    };
};
