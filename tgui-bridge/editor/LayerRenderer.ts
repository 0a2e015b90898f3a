import { putChangedPixels } from './pixels.js';
import type { ToolController } from './ToolController.js';
import type { WorkspaceClient } from './WorkspaceClient.js';

/** Draws each layer on its canvas element whenever it changes, without a React render. */
export class LayerRenderer {
  /** Each layer's canvas element, by layer id. */
  readonly layers = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly client: WorkspaceClient,
    private readonly tools: ToolController,
  ) {
    client.changed.listen(() => this.draw());
    tools.moved.listen(() => this.draw(tools.gesture?.layer));
  }

  /** Draws every layer, or `only` the layer with that id. */
  draw(only?: string): void {
    const { gesture } = this.tools;
    const { state } = this.client;
    this.client.read((workspace) => {
      for (const { id } of state.layers) {
        const canvas = this.layers.get(id);
        if (!canvas || (only && id !== only)) continue;
        const stroke =
          gesture?.kind === 'stroke' && gesture.layer === id ? gesture.stroke : undefined;
        putChangedPixels(canvas, state, (into) => workspace.layerRgba(id, { into, stroke }));
      }
    });
  }
}
