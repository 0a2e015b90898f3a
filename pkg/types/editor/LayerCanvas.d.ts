import type { EditorController } from './EditorController.js';
type Props = {
    controller: EditorController;
    id: string;
    dimOthers: boolean;
};
/** The element that the renderer draws one layer on. `dimOthers` dims it unless it is selected. */
export declare function LayerCanvas({ controller, id, dimOthers }: Props): import("react").JSX.Element;
export {};
