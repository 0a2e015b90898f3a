/** Gets a workspace's layers on screen, with no React render. */
import type { Workspace } from '../workspace.js';
import type { Easel } from './easel.js';
import type { Link } from './link.js';
import { putChangedPixels } from './pixels.js';

export class Painter {
  /** By layer id. */
  readonly layers = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly link: Link<Workspace>,
    private readonly easel: Easel,
  ) {
    link.changed.listen(() => this.draw());
    easel.moved.listen(() => this.draw(easel.gesture?.layer));
  }

  /** Every layer, or `only` one. */
  draw(only?: string): void {
    const { gesture } = this.easel;
    const { layers, width, height } = this.link.state;
    this.link.read((workspace) => {
      for (const { id } of layers) {
        const canvas = this.layers.get(id);
        if (!canvas || (only && id !== only)) continue;
        const stroke =
          gesture?.kind === 'stroke' && gesture.layer === id ? gesture.stroke : undefined;
        putChangedPixels(canvas, [width, height], (into) =>
          workspace.layerRgba(id, { into, stroke }),
        );
      }
    });
  }
}
