import type { ToolController } from './ToolController.js';
import type { WorkspaceClient } from './WorkspaceClient.js';
/** Draws each layer on its canvas element whenever it changes, without a React render. */
export declare class LayerRenderer {
    private readonly client;
    private readonly tools;
    /** Each layer's canvas element, by layer id. */
    readonly layers: Map<string, HTMLCanvasElement>;
    constructor(client: WorkspaceClient, tools: ToolController);
    /** Draws every layer, or `only` the layer with that id. */
    draw(only?: string): void;
}
