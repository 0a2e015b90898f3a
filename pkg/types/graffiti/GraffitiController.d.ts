import { EditorController } from '../editor/EditorController.js';
import type { Act } from '../ui/index.js';
import type { Point } from '../workspace.js';
import type { GraffitiEditorData } from './data.js';
import { PreviewRenderer } from './PreviewRenderer.js';
/** The state and commands of an open graffiti editor. */
export declare class GraffitiController extends EditorController {
    readonly previewRenderer: PreviewRenderer;
    /** The workspace's palette in a stable order. An update could reorder it under the pointer. */
    palette: string[];
    private isSurface;
    constructor(act: Act, patches: boolean);
    receive(data: GraffitiEditorData): void;
    /** Sets the canvas's width. False if that would lose paint, so that the player must confirm. */
    setWide(isWide: boolean, confirm?: boolean): boolean;
    pickColor(point: Point): void;
    protected requestSound(): void;
}
/** The props of most components of the graffiti editor. */
export type GraffitiProps = {
    controller: GraffitiController;
    data: GraffitiEditorData;
};
