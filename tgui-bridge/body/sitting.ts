/** One open hair or markings editor: what it adds to the parts that every editor has. */
import { Bench } from '../editor/bench.js';
import { Signal } from '../editor/signal.js';
import type { Dir, LayerInfo } from '../generated/wire.js';
import type { Act } from '../ui/window.js';
import type { Clip, HatEffect, Point } from '../workspace.js';
import type { CustomSpriteEditorData, Hat, Placing } from './data.js';

/** The server refuses a higher number for a request. */
const LAST_REQUEST = 1e9;

/** Where the canvas was for each copy of the base. Like the clipboard, it outlives an editor. */
const corners = new WeakMap<Clip, Point>();

/** The canvas's top left, from the bottom left of the body's tile. */
function corner({ origin, height }: Partial<Placing>): Point | undefined {
  return origin && height ? [origin[0], -origin[1] - height] : undefined;
}

export class Sitting extends Bench {
  /** The selected region. It shows at once; the server hears when the gesture ends. */
  zone: string | null = null;
  /** The pixel under the pointer or the keyboard's brush. */
  cursor: Point | null = null;
  /** Raised when `cursor` moves. */
  readonly pointed = new Signal();
  /** A hidden guide is not sampled. */
  showsGuide = true;
  private data: Partial<CustomSpriteEditorData> = {};
  private toldZone: string | null = null;
  private toldHat: string | null = null;
  private isPreviewed = false;
  private request = 0;
  /** The copy that waits for the game's own hair or markings. */
  private copy: Clip | null = null;

  constructor(
    /** For an act that the game's DM answers. The workspace would number it for our server. */
    readonly sendToGame: Act,
    patches: boolean,
  ) {
    super(sendToGame, patches);
  }

  override receive(data: CustomSpriteEditorData): void {
    if (!this.link.isReady) this.toldHat = data.tryOn ?? null;
    if (!this.zone || data.focusRevision !== this.data.focusRevision) {
      this.zone = this.toldZone = data.selectedZone ?? null;
    }
    this.data = data;
    // On a pooled page, the can's data could make this look like graffiti to the workspace.
    super.receive({ ...data, graffiti: undefined } as CustomSpriteEditorData);
  }

  setView(dir: Dir): void {
    this.landAndSend('setView', { dir });
  }

  zoneAt([x, y]: Point): string | undefined {
    const { regions, regionZones } = this.data;
    return regionZones?.[Number(regions?.[this.link.state.view]?.[y]?.[x]) - 1];
  }

  /** A locked region leaves the selection alone. */
  selectZone(zone: string | undefined): void {
    if (!zone || zone === this.zone || this.data.lockedRegions?.[zone]) return;
    this.zone = zone;
    this.link.changed.raise();
  }

  tellZone(): void {
    const { zone } = this;
    if (zone === this.toldZone) return;
    this.toldZone = zone;
    this.link.send('selectRegion', { zone });
  }

  /** An act on the selected region, or on hair the chosen layer. Says whether it was sent. */
  sendToPart(action: string, params: object = {}): boolean {
    const { zone, layer } = this;
    if (!this.easel.land()) return false;
    // `selectRegion` has no answer and can be lost, and the server refuses any other region.
    if (zone && zone !== this.data.selectedZone) this.toldZone = null;
    this.tellZone();
    const part = zone ? { zone } : layer.attachment && { layer: layer.id };
    return this.link.send(action, { ...params, ...part });
  }

  point(at: Point | null): void {
    if (String(at) === String(this.cursor)) return;
    this.cursor = at;
    this.pointed.raise();
  }

  /** Has the preview wear that hat. */
  wear(hat: string | null): void {
    if (hat === this.toldHat) return;
    this.toldHat = hat;
    this.link.send('setTryOn', { hat });
  }

  /** Every hat trims the base hair, which has no `attachment`. */
  underHat(attachment: LayerInfo['attachment'], hat: Hat | undefined): HatEffect {
    if (!hat) return 'shown';
    if (!attachment) return 'trimmed';
    return this.link.read((workspace) => workspace.underHat(attachment, hat.strict)) ?? 'shown';
  }

  /** Takes `baseCopyResult`, which tgui keeps long after it has been used. */
  takeBase(base: CustomSpriteEditorData['baseCopyResult']): void {
    const { link } = this;
    const copy = this.copy;
    if (!copy || base?.request !== this.request) return;
    this.copy = null;
    const whole = !base.error && link.read((workspace) => workspace.withBase(copy, base));
    const from = corner(base);
    if (whole && from) corners.set(whole, from);
    if (!whole) link.tell('Only the paint was copied: the base could not be read.', 'bad');
    else if (this.easel.amendCopy(copy, whole)) link.tell('Copied, with the base under it.');
  }

  protected override copiedAll(clip: Clip): void {
    if (!this.data.baseCopyInfo) return;
    this.copy = clip;
    const last = Math.max(this.request, this.data.baseCopyResult?.request ?? 0);
    this.request = (last % LAST_REQUEST) + 1;
    const { rect, mask } = clip;
    const params = { request: this.request, dir: this.link.state.view, rect };
    this.link.send('copyBaseLayer', mask ? { ...params, mask } : params);
    this.link.tell('Copying the base…');
  }

  /** A copy of the base keeps its place on the body when the canvas has grown or been lifted. */
  protected override placed(clip: Clip): Clip {
    const [from, to] = [corners.get(clip), corner(this.data.baseCopyInfo ?? {})];
    if (!from || !to) return clip;
    const [x, y] = [from[0] - to[0], from[1] - to[1]];
    const [left, top, right, bottom] = clip.rect;
    return { ...clip, rect: [left + x, top + y, right + x, bottom + y] };
  }

  protected override touch(point: Point): void {
    this.selectZone(this.zoneAt(point));
  }

  protected override rest(): void {
    if (!this.data.regions) return;
    this.tellZone();
    const floats = Boolean(this.link.selection?.floating);
    if (floats || this.isPreviewed) this.link.edit((workspace) => workspace.previewSelection());
    this.isPreviewed = floats;
  }

  /** Paint is taken at once. Only the game can read its guide. */
  protected sample(point: Point): void {
    const params = { dir: this.link.state.view, x: point[0], y: point[1] };
    const color = this.link.read((workspace) => workspace.colorAt(point));
    if (color) this.brush.choose(color, 'sampleGuide', params);
    else if (this.showsGuide && this.link.send('sampleGuide', params)) this.brush.leaveToServer();
  }

  protected sound([x, y]: Point, erasing: boolean): void {
    if (this.data.context !== 'salon') return;
    this.link.send('drawing', { dir: this.link.state.view, x, y, erasing });
  }
}

/** What each part of the window is given. */
export type PartProps = { sitting: Sitting; data: CustomSpriteEditorData };
