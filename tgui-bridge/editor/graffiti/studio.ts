/** One open graffiti editor: the commands that are graffiti's own. */
import { GraffitiError } from '../../error.js';
import { GRAFFITI_WIDE_WIDTH, GRAFFITI_WIDTH } from '../../generated/wire.js';
import type { Act } from '../../ui/window.js';
import type { Point } from '../../workspace.js';
import { Bench } from '../bench.js';
import type { GraffitiEditorData } from './data.js';
import { Scene } from './scene.js';

export class Studio extends Bench {
  readonly scene = new Scene(this.link);
  /** The workspace's palette, kept in order: an update would shuffle it under the pointer. */
  palette: string[] = [];
  private isSurface = false;

  constructor(act: Act, patches: boolean) {
    super(act, patches);
    this.link.changed.listen(() => {
      const present = new Set(this.link.state.palette);
      this.palette = [...new Set([...this.palette.filter((one) => present.has(one)), ...present])];
    });
  }

  override receive(data: GraffitiEditorData): void {
    this.isSurface = data.graffiti.kind === 'surface';
    super.receive(data);
  }

  /** False if it would lose paint and is not confirmed. */
  setWide(isWide: boolean, confirm = false): boolean {
    let losesPaint = false;
    const width = isWide ? GRAFFITI_WIDE_WIDTH : GRAFFITI_WIDTH;
    if (!this.easel.land()) return true;
    this.link.edit((workspace) => {
      try {
        workspace.send('setWidth', confirm ? { width, confirm } : { width });
      } catch (error) {
        losesPaint = error instanceof GraffitiError && error.code === 'loses_paint';
        if (!losesPaint) throw error;
      }
    });
    return !losesPaint;
  }

  protected sample(point: Point): void {
    const { id } = this.layer;
    const color = this.link.read((sheet) => sheet.colorAt(point, id) ?? sheet.colorAt(point));
    if (color) this.brush.choose(color);
  }

  protected sound(): void {
    if (this.isSurface) this.link.send('drawing');
  }
}
