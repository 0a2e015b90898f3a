import { GraffitiError } from './error.js';
import { Editor } from './generated/editor.js';
import type {
  GraffitiArt,
  LayerInfo,
  Outline,
  Piece,
  Received,
  StepName,
  Transaction,
  Turn,
} from './generated/wire.js';
import { copyRgba, isPlaced, type Rgba } from './rgba.js';
import { call, guarded, json, memory, text } from './wasm/editor.js';
import type {
  Clip,
  DrawOptions,
  Flushed,
  HatEffect,
  Point,
  Stroke,
  WorkspaceOptions,
  WorkspaceState,
} from './workspaceTypes.js';

export type * from './workspaceTypes.js';

/** The keys of an editor window's data that `receive` reads. The rest is not copied over. */
const PICTURE_KEYS = ['editorData', 'editorPatch', 'drawBounds', 'drawMask'] as const;
const GRAFFITI_KEYS = [...PICTURE_KEYS, 'graffiti', 'noticeRevision'] as const;
const BODY_KEYS = [
  ...PICTURE_KEYS,
  'appendages',
  'availableColors',
  'visibleView',
  'regions',
  'regionZones',
  'lockedRegions',
] as const;

export type EditorUpdate = Partial<
  Record<(typeof GRAFFITI_KEYS | typeof BODY_KEYS)[number], unknown>
>;

type State = Omit<WorkspaceState, 'undo' | 'redo'>;

/** JSON would make null of NaN and Infinity, and a null colour erases. */
function checked(stroke: Stroke | undefined): object | undefined {
  return typeof stroke?.color === 'number' ? { ...stroke, color: 0 } : stroke;
}

/**
 * Graffiti, hair or markings being edited, under the server's own rules. A refused edit throws a `GraffitiError` and
 * changes nothing. Layers are named by id.
 *
 * It lives in wasm memory: call `free()` when done with it. Nothing it returns refers to that
 * memory. One that is dropped instead is freed whenever the garbage collector gets to it.
 */
export class Workspace {
  private editor: Editor | undefined;

  constructor(piece?: Piece | null, options?: WorkspaceOptions | null) {
    const { surface, bounds, mask, patches } = options ?? {};
    this.editor = guarded(() => new Editor());
    try {
      this.call(
        'open',
        { surface, patches, drawBounds: { 2: bounds }, drawMask: { 2: mask } },
        piece == null ? '' : json(piece),
      );
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** Releases its memory. Any later call but this one throws with the code `freed`. */
  free(): void {
    const editor = this.editor;
    this.editor = undefined;
    guarded(() => editor?.free());
  }

  private call<T>(method: string, values: object = {}, extra = ''): T {
    const editor = this.editor;
    if (!editor)
      throw new GraffitiError({ code: 'freed', message: 'the workspace has been freed' });
    return call(() => editor.call(method, json(values), extra));
  }

  get state(): WorkspaceState {
    const [undo, redo] = this.call<[string | null, string | null]>('steps');
    return { ...this.call<State>('state'), undo, redo };
  }

  get width(): 32 | 64 {
    return this.call<State>('state').width;
  }

  get height(): number {
    return this.call<State>('state').height;
  }

  /** Bottom first. */
  get layers(): LayerInfo[] {
    return this.call<State>('state').layers;
  }

  /** The colours in use, in the order they entered the paint. */
  get colors(): string[] {
    return this.call<State>('state').colors;
  }

  /** The next step is last. */
  get undoStack(): StepName[] {
    return this.call<State>('state').undoStack;
  }

  get redoStack(): StepName[] {
    return this.call<State>('state').redoStack;
  }

  /** The piece in stored form, under the name it was opened with. One with no paint is refused. */
  toPiece(): Piece {
    return this.call('piece');
  }

  /** What `flatten(toPiece())` gives, without encoding the layers. */
  toArt(): GraffitiArt {
    return this.call('art');
  }

  /** One layer for `putImageData`, with its floating paint or the `stroke` being drawn. */
  layerRgba(layer: string, options?: (DrawOptions & { stroke?: Stroke }) | null): Rgba {
    return this.rgba({ layer: text(layer), stroke: checked(options?.stroke) }, options);
  }

  /** All the layers merged, at the canvas's width, without floating paint. */
  flatRgba(options?: DrawOptions | null): Rgba {
    return this.rgba({}, options);
  }

  private rgba(what: object, options?: DrawOptions | null): Rgba {
    const { look = 'shown', into } = options ?? {};
    const [address, length] = this.call<[number, number]>('rgba', {
      ...what,
      placed: isPlaced(look),
    });
    return copyRgba(new Uint8ClampedArray(memory(), address, length), into);
  }

  /** The paint at `point` on `layer`, or on the topmost layer that has some. */
  colorAt(point: Point, layer?: string): string | null {
    return this.call('sample', { point, layer });
  }

  /** Makes one of the editor's acts, as the server would. Returns whether anything changed. */
  act(action: string, params: object = {}): boolean {
    return this.call<number>('edit', { action }, json(params)) > 0;
  }

  apply(transaction: Transaction): boolean {
    return this.act('spriteEditorCommand', { command: 'transaction', transaction });
  }

  /** Up to ten steps. */
  undo(count = 1): boolean {
    return this.act('spriteEditorCommand', { command: 'undo', count: Math.min(count, 1e6) });
  }

  redo(count = 1): boolean {
    return this.act('spriteEditorCommand', { command: 'redo', count: Math.min(count, 1e6) });
  }

  // Each gesture below takes effect at once, joins the outbox, and returns the transaction that it
  // made, if any.

  draw(layer: string, stroke: Stroke): Transaction | null {
    return this.call('draw', { layer, stroke: checked(stroke) });
  }

  fill(layer: string, point: Point, color: string): Transaction {
    return this.call('fill', { layer, point, color });
  }

  get selection(): Outline | null {
    return this.call('selection');
  }

  /** Lands floating paint, and selects the box with these corners. */
  select(layer: string, from: Point, to: Point): Transaction | null {
    return this.call('select', { layer, from, to });
  }

  /** Lands floating paint, and takes a box out of the selection. */
  subtract(from: Point, to: Point): Transaction | null {
    return this.call('subtract', { from, to });
  }

  /** Floats the selection `offset` from where this drag began. */
  drag(offset: Point): void {
    this.call('drag', { offset });
  }

  /** Ends a drag. The paint lands if all of it can and it has only been dragged. */
  release(): Transaction | null {
    return this.call('release');
  }

  /** Turns or mirrors the selection, leaving its paint floating. */
  turn(turn: Turn): void {
    this.call('turn', {}, text(turn));
  }

  /** The selection's shape and paint. With `allLayers`, each pixel is the topmost painted one. */
  copy(allLayers = false): Clip | null {
    return this.call('copy', { allLayers });
  }

  /** Copies the selection, and takes its paint off in one step. */
  cut(): { clip: Clip | null; transaction: Transaction | null } {
    return { clip: this.copy(), transaction: this.call('erase') };
  }

  /** Lands floating paint, and floats `clip` where it was copied from. */
  paste(layer: string, clip: Clip): Transaction | null {
    return this.call('paste', { layer, clip });
  }

  /** Lands floating paint, cutting off what cannot land, and drops the selection. */
  deselect(): Transaction | null {
    return this.call('deselect');
  }

  /** Drops the selection, and throws floating paint away. */
  cancelSelection(): void {
    this.call('cancel');
  }

  /** Asks a markings editor's server to show the floating paint on the body, or to stop. */
  previewSelection(): void {
    this.call('preview');
  }

  /** `clip` with the game's own hair or markings under it, from the data's `baseCopyResult`. */
  withBase(clip: Clip, base: object): Clip {
    return this.call('underlay', { clip, base });
  }

  /** A Custom colour as it paints when it is blended with `by`. */
  tinted(color: string, by: string): string {
    return this.call('tint', { color, by });
  }

  /** What a hat whose mask strictly covers the zones `strict` does to such an appendage. */
  underHat({ zone, outer }: { zone: number; outer: 0 | 1 }, strict: number): HatEffect {
    return (['shown', 'trimmed', 'hidden'] as const)[
      this.call<number>('hat', { zone, outer, strict })
    ];
  }

  /** Takes the window's data, in either protocol, and shows the server's picture. */
  receive(data: EditorUpdate): Received {
    const read: EditorUpdate = {};
    for (const key of data?.graffiti ? GRAFFITI_KEYS : BODY_KEYS) read[key] = data?.[key];
    // tgui keeps the last `editorData` for ever once patches have replaced it.
    if (read.editorPatch) read.editorData = undefined;
    const { resync, refused } = this.call<Received>('receive', read);
    return { resync: Boolean(resync), refused };
  }

  /** Puts any act in the outbox. An edit is also made here, as by `act`. */
  send(action: string, params?: object | null): boolean {
    return this.call<number>('send', { action }, json(params ?? {})) > 0;
  }

  /**
   * The acts to send at `now`, in milliseconds on a clock that never goes back. Call it after each
   * gesture, `send` and `receive`, and at `nextAt`. With `closing`, nothing is held back.
   */
  flush(now: number, options?: { closing?: boolean } | null): Flushed {
    const whole = Math.ceil(now);
    const { wait, ...rest } = this.call<Omit<Flushed, 'nextAt'> & { wait: number | null }>(
      'flush',
      { closing: Boolean(options?.closing) },
      `${whole}`,
    );
    return { ...rest, nextAt: wait === null ? null : whole + wait };
  }
}
