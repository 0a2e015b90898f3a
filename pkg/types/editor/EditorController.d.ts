import type { EditorFields, LayerInfo, SessionUpdate } from '../generated/wire.js';
import type { Act, Versioned } from '../ui/index.js';
import { type Point } from '../workspace.js';
import { BrushColor } from './BrushColor.js';
import { LayerRenderer } from './LayerRenderer.js';
import { ToolController, type ToolOwner } from './ToolController.js';
import { WorkspaceClient } from './WorkspaceClient.js';
/** What the server sends the window of any kind of editor. */
export type EditorData = Versioned & SessionUpdate & EditorFields;
export declare const FETCHING = "Fetching the picture\u2026";
/**
 * The state of one open editor, kept outside React, and the commands that all editors share.
 * Components read it as they render, and subscribe to its signals with `useSignal`.
 */
export declare abstract class EditorController implements ToolOwner {
    /** Sends an act past the workspace, unnumbered. Only for acts that the glue itself answers. */
    readonly sendToGame: Act;
    readonly client: WorkspaceClient;
    readonly brush: BrushColor;
    readonly tools: ToolController;
    readonly layerRenderer: LayerRenderer;
    /** Whether the server reports which acts it has received, so that lost ones can be resent. */
    serverAcknowledges: boolean;
    private selectedId;
    /** Layers added here and selected then. A late `focusLayer` must not select them again. */
    private newLayerIds;
    private lastSoundAt;
    constructor(
    /** Sends an act past the workspace, unnumbered. Only for acts that the glue itself answers. */
    sendToGame: Act, patches: boolean);
    abstract pickColor(point: Point): void;
    /** Asks the server for the tool's sound. Called about once a second while the player paints. */
    protected abstract requestSound(point: Point, erasing: boolean): void;
    onPaint(point: Point, erasing: boolean): void;
    /** The selected layer, or the bottom layer while the selected one does not exist. */
    get layer(): LayerInfo;
    receive(data: EditorData): void;
    /** The workspace guesses a new layer's id. This follows the layer if the server chose another. */
    private followLayerIds;
    /** Why nothing can be drawn just now, if so. */
    get blockedReason(): string | undefined;
    /** Commits and sends everything at once, because the window may be about to close. */
    sendEverything(): void;
    /** Frees the workspace. Floating paint is dropped, as the window may be another editor's by now. */
    dispose(): void;
    /** Commits a mixed colour and floating paint, then sends an act. False if the act was not sent. */
    commitAndSend(action: string, params?: object): boolean;
    selectLayer(id: string): void;
    /** Sends an act that makes a layer, and selects the new layer. */
    addLayer(action: string, params?: object): void;
    /** Sends an act that removes the selected layer, and selects its neighbour. */
    removeLayer(action: string): void;
    stepHistory(command: 'undo' | 'redo'): void;
}
