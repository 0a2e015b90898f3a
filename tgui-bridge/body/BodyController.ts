import { EditorController } from '../editor/EditorController.js';
import { rowsWhere } from '../editor/pixelRows.js';
import { Signal } from '../editor/signal.js';
import type { BaseCopyInfo, Dir, LayerInfo } from '../generated/wire.js';
import type { Clip, HatEffect, Point } from '../workspace.js';
import type { CustomSpriteEditorData, Hat } from './data.js';

/** The highest request number that the server accepts. */
const MAX_REQUEST = 1e9;

/** The canvas's corner when each base look was copied. Like the clipboard, this outlives an editor. */
const corners = new WeakMap<Clip, Point>();

/** The canvas's top left corner, from the bottom left of the body's tile. A hairstyle can move it. */
function corner({ origin, height }: Partial<BaseCopyInfo>): Point | undefined {
  return origin && height ? [origin[0], -origin[1] - height] : undefined;
}

/** The state and commands of an open hair or markings editor. */
export class BodyController extends EditorController {
  /** The selected region's zone. The window shows a change at once, and sends it after the gesture. */
  zone: string | null = null;
  /** The pixel under the pointer or the keyboard's brush. */
  cursor: Point | null = null;
  readonly cursorMoved = new Signal();
  private data: Partial<CustomSpriteEditorData> = {};
  private sentZone: string | null = null;
  private sentHat: string | null = null;
  private isPastePreviewed = false;
  private lastRequest = 0;
  /** A copy that is waiting for the game to send the base look's pixels. */
  private pendingCopy: Clip | null = null;

  override receive(data: CustomSpriteEditorData): void {
    if (!this.client.isReady) this.sentHat = data.tryOn ?? null;
    if (!this.zone || data.focusRevision !== this.data.focusRevision) {
      this.zone = this.sentZone = data.selectedZone ?? null;
    }
    this.data = data;
    // tgui reuses pages, and a can's leftover `graffiti` key would mislead the workspace.
    super.receive({ ...data, graffiti: undefined } as CustomSpriteEditorData);
  }

  setView(dir: Dir): void {
    this.commitAndSend('setView', { dir });
  }

  zoneAt([x, y]: Point): string | undefined {
    const { regions, regionZones } = this.data;
    return regionZones?.[Number(regions?.[this.client.state.view]?.[y]?.[x]) - 1];
  }

  /** The pixels that `zone` owns in the view shown. */
  regionRows(zone: string | null): string[] {
    return rowsWhere(this.client.state, (x, y) => this.zoneAt([x, y]) === zone);
  }

  selectZone(zone: string | undefined): void {
    if (!zone || zone === this.zone || this.data.lockedRegions?.[zone]) return;
    this.zone = zone;
    this.client.changed.emit();
  }

  syncZone(): void {
    const { zone } = this;
    if (zone === this.sentZone) return;
    this.sentZone = zone;
    this.client.send('selectRegion', { zone });
  }

  /** Sends an act for the selected region, or for hair the selected layer. False if not sent. */
  sendForActiveArea(action: string, params: object = {}): boolean {
    const { zone, layer } = this;
    if (!this.tools.commit()) return false;
    // `selectRegion` can be lost, and the server refuses acts for any other region, so resend it.
    if (zone && zone !== this.data.selectedZone) this.sentZone = null;
    this.syncZone();
    const area = zone ? { zone } : layer.attachment && { layer: layer.id };
    return this.client.send(action, { ...params, ...area });
  }

  moveCursor(at: Point | null): void {
    if (String(at) === String(this.cursor)) return;
    this.cursor = at;
    this.cursorMoved.emit();
  }

  /** Asks for the preview to be drawn in that hat. */
  tryOnHat(hat: string | null): void {
    if (hat === this.sentHat) return;
    this.sentHat = hat;
    this.client.send('setTryOn', { hat });
  }

  /** What `hat` does to a layer. Every hat trims the base hair, which has no `attachment`. */
  underHat(attachment: LayerInfo['attachment'], hat: Hat | undefined): HatEffect {
    if (!hat) return 'shown';
    if (!attachment) return 'trimmed';
    return this.client.read((workspace) => workspace.underHat(attachment, hat.strict)) ?? 'shown';
  }

  /** Adds the base look's pixels to the pending copy. tgui keeps old results, which are ignored. */
  receiveBaseCopy(base: CustomSpriteEditorData['baseCopyResult']): void {
    const { client } = this;
    const copy = this.pendingCopy;
    if (!copy || base?.request !== this.lastRequest) return;
    this.pendingCopy = null;
    const copied = 'error' in base ? null : base;
    const whole = copied && client.read((workspace) => workspace.withBase(copy, copied));
    const from = copied && corner(copied);
    if (whole && from) corners.set(whole, from);
    if (!whole) client.notify('Only the paint was copied: the base could not be read.', 'bad');
    else if (this.tools.amendCopy(copy, whole)) client.notify('Copied, with the base under it.');
  }

  /** A copy of every layer includes the base look, whose pixels the game must send. */
  onCopyAll(clip: Clip): void {
    if (!this.data.baseCopyInfo) return;
    this.pendingCopy = clip;
    const last = Math.max(this.lastRequest, this.data.baseCopyResult?.request ?? 0);
    this.lastRequest = (last % MAX_REQUEST) + 1;
    const { rect, mask } = clip;
    const params = { request: this.lastRequest, dir: this.client.state.view, rect };
    this.client.send('copyBaseLayer', mask ? { ...params, mask } : params);
    this.client.notify('Copying the base…');
  }

  /** A copied base look keeps its place on the body, even if the canvas has grown or been lifted. */
  positionPaste(clip: Clip): Clip {
    const from = corners.get(clip);
    const to = corner(this.data.baseCopyInfo ?? {});
    if (!from || !to) return clip;
    const [x, y] = [from[0] - to[0], from[1] - to[1]];
    const [left, top, right, bottom] = clip.rect;
    return { ...clip, rect: [left + x, top + y, right + x, bottom + y] };
  }

  onPixelPressed(point: Point): void {
    this.selectZone(this.zoneAt(point));
  }

  onIdle(): void {
    if (!this.data.regions) return;
    this.syncZone();
    const floats = Boolean(this.client.selection?.floating);
    if (floats || this.isPastePreviewed)
      this.client.edit((workspace) => workspace.previewSelection());
    this.isPastePreviewed = floats;
  }

  /** The window knows the colour of paint. It asks the game for the guide's, if that is shown. */
  pickColor(point: Point): void {
    const { guide } = this.tools.settings;
    const params = { dir: this.client.state.view, x: point[0], y: point[1] };
    const color = this.client.read((workspace) => workspace.colorAt(point));
    if (color) this.brush.choose(color, 'sampleGuide', params);
    else if (guide && this.client.send('sampleGuide', params)) this.brush.leaveToServer();
  }

  protected requestSound([x, y]: Point, erasing: boolean): void {
    if (this.data.context !== 'salon') return;
    this.client.send('drawing', { dir: this.client.state.view, x, y, erasing });
  }
}

/** The props of most components of the body editor. */
export type BodyProps = { controller: BodyController; data: CustomSpriteEditorData };
