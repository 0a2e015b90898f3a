import { EditorController } from '../editor/EditorController.js';
import { GRAFFITI_WIDE_WIDTH, GRAFFITI_WIDTH } from '../generated/wire.js';
import type { Act } from '../ui/index.js';
import { GraffitiError } from '../wasm/error.js';
import type { Point } from '../workspace.js';
import type { GraffitiEditorData } from './data.js';
import { PreviewRenderer } from './PreviewRenderer.js';

/** The state and commands of an open graffiti editor. */
export class GraffitiController extends EditorController {
  readonly previewRenderer = new PreviewRenderer(this.client);
  /** The workspace's palette in a stable order. An update could reorder it under the pointer. */
  palette: string[] = [];
  private isSurface = false;

  constructor(act: Act, patches: boolean) {
    super(act, patches);
    this.client.changed.listen(() => {
      const present = new Set(this.client.state.palette);
      this.palette = [...new Set([...this.palette.filter((one) => present.has(one)), ...present])];
    });
  }

  override receive(data: GraffitiEditorData): void {
    this.isSurface = data.graffiti.kind === 'surface';
    super.receive(data);
  }

  /** Sets the canvas's width. False if that would lose paint, so that the player must confirm. */
  setWide(isWide: boolean, confirm = false): boolean {
    let losesPaint = false;
    const width = isWide ? GRAFFITI_WIDE_WIDTH : GRAFFITI_WIDTH;
    if (!this.tools.commit()) return true;
    this.client.edit((workspace) => {
      try {
        workspace.send('setWidth', confirm ? { width, confirm } : { width });
      } catch (error) {
        losesPaint = error instanceof GraffitiError && error.code === 'loses_paint';
        if (!losesPaint) throw error;
      }
    });
    return !losesPaint;
  }

  pickColor(point: Point): void {
    const { id } = this.layer;
    const color = this.client.read(
      (workspace) => workspace.colorAt(point, id) ?? workspace.colorAt(point),
    );
    if (color) this.brush.choose(color);
  }

  protected requestSound(): void {
    if (this.isSurface) this.client.send('drawing');
  }
}

/** The props of most components of the graffiti editor. */
export type GraffitiProps = { controller: GraffitiController; data: GraffitiEditorData };
