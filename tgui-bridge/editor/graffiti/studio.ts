/** One open graffiti editor: its parts joined up, and the commands that are graffiti's own. */
import { GraffitiError } from '../../error.js';
import { GRAFFITI_WIDE_WIDTH, GRAFFITI_WIDTH, type LayerInfo } from '../../generated/wire.js';
import type { Act } from '../../ui/window.js';
import { type Point, Workspace } from '../../workspace.js';
import { Brush } from '../brush.js';
import { Easel } from '../easel.js';
import { Link } from '../link.js';
import type { Session } from '../useSession.js';
import type { GraffitiEditorData } from './data.js';
import { Painter } from './painter.js';

/** Milliseconds between the acts that keep the can's hiss going. */
const SPRAY_SPACING = 1000;

export class Studio implements Session {
  readonly link: Link<Workspace>;
  readonly brush: Brush;
  readonly easel: Easel;
  readonly painter: Painter;
  private chosen: string | undefined;
  /** Layers chosen as they were added. The server names each later, when the player may have moved on. */
  private readonly added = new Set<string>();
  /** The workspace's palette, kept in order: an update would shuffle it under the pointer. */
  palette: string[] = [];
  private isSurface = false;
  private sprayedAt = Number.NEGATIVE_INFINITY;

  constructor(act: Act, patches: boolean) {
    const link = new Link(new Workspace(null, { patches }), act);
    this.link = link;
    this.brush = new Brush((action, color) => link.send(action, { color }));
    this.easel = new Easel({
      edit: (change) => link.edit(change),
      selection: () => link.selection,
      layer: () => this.layer.id,
      color: () => this.brush.color,
      sample: (point) => this.sample(point),
      drawing: () => this.spray(),
    });
    this.painter = new Painter(link, this.easel);
    link.changed.listen(() => {
      const present = new Set(link.state.palette);
      this.palette = [...new Set([...this.palette.filter((one) => present.has(one)), ...present])];
    });
  }

  /** The chosen layer, or the bottom one while that is gone. */
  get layer(): LayerInfo {
    const { layers } = this.link.state;
    return layers.find(({ id }) => id === this.chosen) ?? layers[0];
  }

  receive(data: GraffitiEditorData): void {
    this.isSurface = data.graffiti.kind === 'surface';
    this.link.receive(data);
    const color = data.editorPatch?.brush ?? data.editorData?.serverSelectedColor;
    if (color) this.brush.report(color);
    if (data.focusLayer && !this.added.delete(data.focusLayer)) this.choose(data.focusLayer);
  }

  finish(): void {
    this.easel.land();
    this.brush.commit();
    this.link.flush(true);
  }

  close(): void {
    this.finish();
    this.link.close();
  }

  /** Sends an act that floating paint must land before. */
  landAndSend(action: string, params?: object): boolean {
    this.brush.commit();
    return this.easel.land() && this.link.send(action, params);
  }

  choose(id: string): void {
    if (id === this.layer.id || !this.easel.land()) return;
    this.chosen = id;
    this.link.changed.raise();
  }

  addLayer(): void {
    if (!this.landAndSend('layerAdd')) return;
    const { layers } = this.link.state;
    this.added.add(layers[layers.length - 1].id);
    this.choose(layers[layers.length - 1].id);
  }

  removeLayer(): void {
    const { layers } = this.link.state;
    const at = layers.indexOf(this.layer);
    const neighbour = layers[at - 1] ?? layers[at + 1];
    if (this.landAndSend('layerRemove', { id: this.layer.id })) this.choose(neighbour.id);
  }

  travel(command: 'undo' | 'redo'): void {
    this.easel.discard();
    if (this.link.state[command]) this.link.send('spriteEditorCommand', { command, count: 1 });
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

  private sample(point: Point): void {
    const { id } = this.layer;
    const color = this.link.read((sheet) => sheet.colorAt(point, id) ?? sheet.colorAt(point));
    if (color) this.brush.choose(color);
  }

  private spray(): void {
    const now = performance.now();
    if (!this.isSurface || now - this.sprayedAt < SPRAY_SPACING) return;
    this.sprayedAt = now;
    this.link.send('drawing');
  }
}
