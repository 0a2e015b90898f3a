/** One open editor: the parts that they all have, joined up, and the commands that they share. */
import type { LayerInfo } from '../generated/wire.js';
import type { Act } from '../ui/window.js';
import { type Clip, type Point, Workspace } from '../workspace.js';
import { Brush } from './brush.js';
import type { EditorData } from './data.js';
import { Easel } from './easel.js';
import { Link } from './link.js';
import { Painter } from './painter.js';
import type { Session } from './useSession.js';

/** Milliseconds between the acts that keep a tool's sound going. */
const SOUND_SPACING = 1000;

export const FETCHING = 'Fetching the picture…';

export abstract class Bench implements Session {
  readonly link: Link<Workspace>;
  readonly brush: Brush;
  readonly easel: Easel;
  readonly painter: Painter;
  isAcknowledged = false;
  private chosen: string | undefined;
  /** Layers chosen for being new. The server names each later, when the player may have moved on. */
  private added = new Set<string>();
  private soundedAt = Number.NEGATIVE_INFINITY;

  constructor(act: Act, patches: boolean) {
    const link = new Link(new Workspace(null, { patches }), act);
    this.link = link;
    this.brush = new Brush((action, params) => link.send(action, params));
    this.easel = new Easel({
      edit: (change) => link.edit(change),
      selection: () => link.selection,
      layer: () => this.layer.id,
      color: () => this.brush.color,
      sample: (point) => this.sample(point),
      touch: (point) => this.touch?.(point),
      rest: () => this.rest?.(),
      confirm: (text) => link.tell(text, 'good'),
      copiedAll: (clip) => this.copiedAll?.(clip),
      placed: (clip) => this.placed?.(clip),
      drawing: (point, erasing) => {
        const now = performance.now();
        if (now - this.soundedAt < SOUND_SPACING) return;
        this.soundedAt = now;
        this.sound(point, erasing);
      },
    });
    this.painter = new Painter(link, this.easel);
  }

  // These five are as in `EaselHost`.
  protected abstract sample(point: Point): void;
  protected touch?(point: Point): void;
  protected rest?(): void;
  protected copiedAll?(clip: Clip): void;
  protected placed?(clip: Clip): Clip;
  /** Called about once a second while paint goes on. */
  protected abstract sound(point: Point, erasing: boolean): void;

  /** The chosen layer, or the bottom one while that is gone. */
  get layer(): LayerInfo {
    const { layers } = this.link.state;
    return layers.find(({ id }) => id === this.chosen) ?? layers[0];
  }

  receive(data: EditorData): void {
    const { link } = this;
    const before = link.state.layers;
    link.receive(data);
    if (this.added.size > 0) this.followNames(before);
    const color = data.editorPatch?.brush ?? data.editorData?.serverSelectedColor;
    if (color) this.brush.report(color);
    if (data.focusLayer && !this.added.delete(data.focusLayer)) this.choose(data.focusLayer);
    this.isAcknowledged = Boolean(data.editorPatch);
    const isEnding = Boolean(data.editorPatch?.ending);
    if (isEnding === link.isEnding) return;
    if (isEnding) {
      this.easel.land();
      link.send('sentAll');
    }
    link.isEnding = isEnding;
    link.flush(isEnding);
  }

  /** Keeps hold of new layers that the server has given other ids than the workspace guessed. */
  private followNames(before: LayerInfo[]): void {
    const { layers } = this.link.state;
    if (layers.length !== before.length) return;
    const named = (id: string) =>
      (this.added.has(id) && layers[before.findIndex((layer) => layer.id === id)]?.id) || id;
    const { gesture } = this.easel;
    if (gesture) gesture.layer = named(gesture.layer);
    this.chosen &&= named(this.chosen);
    this.added = new Set([...this.added].map(named));
    this.link.changed.raise();
  }

  /** Why nothing can be drawn just now, if so. */
  get blocked(): string | undefined {
    if (this.link.isEnding) return 'Closing…';
    return this.link.isReady ? undefined : FETCHING;
  }

  settle(): boolean {
    this.easel.land();
    return this.link.waiting + this.link.unconfirmed === 0;
  }

  linger(): void {
    this.link.tell('Closing once the server has your last edits…');
  }

  finish(): void {
    this.easel.land();
    this.brush.commit();
    this.link.flush(true);
  }

  /** Floating paint is dropped: by now tgui may have given the window to another editor. */
  close(): void {
    this.link.flush(true);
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

  /** Sends an act that makes a layer, and chooses that. */
  addLayer(action: string, params?: object): void {
    const before = this.link.state.layers.map(({ id }) => id);
    this.landAndSend(action, params);
    const layer = this.link.state.layers.find(({ id }) => !before.includes(id));
    if (!layer) return;
    this.added.add(layer.id);
    this.choose(layer.id);
  }

  /** Sends an act that removes the chosen layer, and chooses its neighbour. */
  removeLayer(action: string): void {
    const { layers } = this.link.state;
    const at = layers.indexOf(this.layer);
    const neighbour = layers[at - 1] ?? layers[at + 1];
    if (this.landAndSend(action, { id: this.layer.id })) this.choose(neighbour.id);
  }

  travel(command: 'undo' | 'redo'): void {
    this.easel.discard();
    if (this.link.state[command]) this.link.send('spriteEditorCommand', { command, count: 1 });
  }
}
