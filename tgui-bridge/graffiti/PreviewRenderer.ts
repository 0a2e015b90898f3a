import { putPixels } from '../editor/pixels.js';
import type { WorkspaceClient } from '../editor/WorkspaceClient.js';
import { GRAFFITI_HEIGHT, GRAFFITI_WIDTH, type GraffitiArt } from '../generated/wire.js';
import { artToRgba } from '../rgba.js';
import type { Workspace } from '../workspace.js';

/** An unlit room leaves a tenth of the light. */
const DARKNESS = 'rgb(0 0 0 / 0.9)';

/** Draws the art that lies under a piece, and the preview of the piece on top of that art. */
export class PreviewRenderer {
  background: HTMLCanvasElement | null = null;
  preview: HTMLCanvasElement | null = null;
  /** The art under each tile. */
  tiles: (GraffitiArt | null)[] = [];
  lightsOff = false;
  private readonly merged = document.createElement('canvas');
  private readonly scratch = document.createElement('canvas');

  constructor(private readonly client: WorkspaceClient) {
    client.changed.listen(() => this.drawPaint());
  }

  /** Call after changing any public field. */
  drawAll(): void {
    const context = this.background && putPixels(this.background, this.client.state);
    this.client.read(() => {
      this.tiles.forEach((art, tile) => {
        if (art) context?.drawImage(this.drawArt(art), tile * GRAFFITI_WIDTH, 0);
      });
    });
    this.drawPaint();
  }

  private drawPaint(): void {
    this.client.read((workspace) => this.preview && this.drawPreview(this.preview, workspace));
  }

  private drawArt(art: GraffitiArt): HTMLCanvasElement {
    const size = { width: art.w, height: GRAFFITI_HEIGHT };
    putPixels(this.scratch, size, (into) => artToRgba(art, 'shown', into));
    return this.scratch;
  }

  private drawPreview(preview: HTMLCanvasElement, workspace: Workspace): void {
    const { state } = this.client;
    const context = putPixels(preview, state, (into) => workspace.flatRgba({ into }));
    if (!context) return;
    if (this.background && this.tiles.some(Boolean)) {
      context.globalCompositeOperation = 'destination-over';
      context.drawImage(this.background, 0, 0);
    }
    if (!this.lightsOff) return;
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = DARKNESS;
    context.fillRect(0, 0, state.width, state.height);

    const glowing = putPixels(this.merged, state, (into) => workspace.flatRgba({ into }));
    if (!glowing) return;
    // Keeps only the glowing pixels. An art's glow is a grid, so in plain white it draws as a mask.
    const art = workspace.toArt();
    glowing.globalCompositeOperation = 'destination-in';
    glowing.drawImage(this.drawArt({ ...art, pal: '#ffffffff', grid: art.glow }), 0, 0);
    context.globalCompositeOperation = 'source-over';
    context.drawImage(this.merged, 0, 0);
  }
}
