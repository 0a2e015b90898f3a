import type { EditorController } from './EditorController.js';
/**
 * Holds back a press of tgui's close button until the server has every edit, and then repeats the
 * press. The server stops listening once the window closes, and BYOND would drop a last burst of
 * acts. Returns a function that removes the hold.
 */
export declare function holdCloseButton(controller: EditorController): () => void;
