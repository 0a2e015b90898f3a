import { Editor } from './generated/editor.js';
import {
  BODY_UPDATE_KEYS,
  type Box,
  type Clip,
  GRAFFITI_UPDATE_KEYS,
  type GraffitiArt,
  type HatEffect,
  type LayerInfo,
  type Outline,
  type Piece,
  type Received,
  type StepName,
  type Stroke,
  type Transaction,
  type Turn,
  type Flushed as WireFlushed,
  type WorkspaceState,
} from './generated/wire.js';
import { copyRgba, isPlaced, type Look, type Rgba } from './rgba.js';
import { call } from './wasm/editor.js';
import { GraffitiError } from './wasm/error.js';

export type { Box, Clip, HatEffect, Stroke, WorkspaceState };

/** `[x, y]` in whole pixels from the top left. It may be off the canvas. */
export type Point = Stroke['points'][number];

export type WorkspaceOptions = {
  /** Painting on a wall: pencil and fill only, and nothing is taken away. */
  surface?: boolean;
  /** The box that paint may go in. */
  bounds?: Box;
  /** The pixels that paint may go on, as rows of `0` and `1`. */
  mask?: string[];
  /** False stays on the DM protocol, even with a server that could send patches. */
  patches?: boolean;
};

export type DrawOptions = { look?: Look; into?: Rgba };

export type Flushed = Omit<WireFlushed, 'wait'> & {
  /** When to flush again if nothing else happens first; null if there is no need. */
  nextAt: number | null;
};

/** The part of an editor window's data that `receive` reads. */
export type EditorUpdate = Partial<
  Record<(typeof GRAFFITI_UPDATE_KEYS | typeof BODY_UPDATE_KEYS)[number], unknown>
>;

/** More steps than any history holds. JSON has no Infinity, so a count is capped at this. */
const ALL_STEPS = 1e6;

/** `stroke` with any number as its colour made 0. JSON turns NaN into null, which would erase. */
function withSafeColor(stroke: Stroke | undefined): object | undefined {
  return typeof stroke?.color === 'number' ? { ...stroke, color: 0 } : stroke;
}

/**
 * Graffiti, hair or markings being edited, under the server's own rules. A refused edit throws a
 * `GraffitiError` and changes nothing. Layers are named by id.
 *
 * It lives in wasm memory: call `free()` when done with it. Nothing it returns refers to that
 * memory. A workspace that is never freed holds its memory until it is garbage collected.
 */
export class Workspace {
  private editor: Editor | undefined;

  constructor(piece?: Piece | null, options?: WorkspaceOptions | null) {
    const { surface, bounds, mask, patches } = options ?? {};
    const data = { surface, patches, drawBounds: { 2: bounds }, drawMask: { 2: mask } };
    this.editor = call(() => new Editor(piece, data));
  }

  /** Releases its memory. Any later call but this one throws with the code `freed`. */
  free(): void {
    const editor = this.editor;
    this.editor = undefined;
    call(() => editor?.free());
  }

  private use<T>(method: (editor: Editor) => T): T {
    const editor = this.editor;
    if (!editor)
      throw new GraffitiError({ code: 'freed', message: 'the workspace has been freed' });
    return call(() => method(editor));
  }

  get state(): WorkspaceState {
    return this.use((editor) => editor.state());
  }

  get width(): 32 | 64 {
    return this.state.width;
  }

  get height(): number {
    return this.state.height;
  }

  /** Bottom first. */
  get layers(): LayerInfo[] {
    return this.state.layers;
  }

  /** The colours in use, in the order they entered the paint. */
  get colors(): string[] {
    return this.state.colors;
  }

  /** The steps that can be undone, the next one last. */
  get undoStack(): StepName[] {
    return this.state.undoStack;
  }

  /** The steps that can be redone, the next one last. */
  get redoStack(): StepName[] {
    return this.state.redoStack;
  }

  /** The piece in stored form, under the name it was opened with. It must have paint. */
  toPiece(): Piece {
    return this.use((editor) => editor.toPiece());
  }

  /** What `flatten(toPiece())` gives, without encoding the layers. */
  toArt(): GraffitiArt {
    return this.use((editor) => editor.toArt());
  }

  /** One layer for `putImageData`, with its floating paint or the `stroke` being drawn. */
  layerRgba(layer: string, options?: (DrawOptions & { stroke?: Stroke }) | null): Rgba {
    const { look = 'shown', into } = options ?? {};
    const stroke = withSafeColor(options?.stroke);
    const view = this.use((editor) => editor.layerRgba(layer, { stroke }, isPlaced(look)));
    return copyRgba(view, into);
  }

  /** All the layers merged, at the canvas's width, without floating paint. */
  flatRgba(options?: DrawOptions | null): Rgba {
    const { look = 'shown', into } = options ?? {};
    const view = this.use((editor) => editor.flatRgba(isPlaced(look)));
    return copyRgba(view, into);
  }

  /** The paint at `point` on `layer`, or on the topmost layer that has some. */
  colorAt(point: Point, layer?: string): string | null {
    return this.use((editor) => editor.colorAt({ point, layer }));
  }

  /** Makes one of the editor's acts, as the server would. Returns whether anything changed. */
  act(action: string, params: object = {}): boolean {
    return this.use((editor) => editor.act(action, params));
  }

  apply(transaction: Transaction): boolean {
    return this.act('spriteEditorCommand', { command: 'transaction', transaction });
  }

  /** Undoes up to ten steps. */
  undo(count = 1): boolean {
    return this.act('spriteEditorCommand', { command: 'undo', count: Math.min(count, ALL_STEPS) });
  }

  redo(count = 1): boolean {
    return this.act('spriteEditorCommand', { command: 'redo', count: Math.min(count, ALL_STEPS) });
  }

  // Each gesture below takes effect at once, joins the outbox, and returns the transaction that it
  // made, if any.

  draw(layer: string, stroke: Stroke): Transaction | null {
    return this.use((editor) => editor.draw({ layer, stroke: withSafeColor(stroke) }));
  }

  fill(layer: string, point: Point, color: string): Transaction {
    return this.use((editor) => editor.fill({ layer, point, color }));
  }

  get selection(): Outline | null {
    return this.use((editor) => editor.selection());
  }

  /** Lands floating paint, and selects the box with these corners. */
  select(layer: string, from: Point, to: Point): Transaction | null {
    return this.use((editor) => editor.select({ layer, from, to }));
  }

  /** Lands floating paint, and takes a box out of the selection. */
  subtract(from: Point, to: Point): Transaction | null {
    return this.use((editor) => editor.subtract({ from, to }));
  }

  /** Floats the selection `offset` from where this drag began. */
  drag(offset: Point): void {
    this.use((editor) => editor.drag({ offset }));
  }

  /** Ends a drag. The paint lands if all of it can and it has only been dragged. */
  release(): Transaction | null {
    return this.use((editor) => editor.release());
  }

  /** Turns or mirrors the selection, leaving its paint floating. */
  turn(turn: Turn): void {
    this.use((editor) => editor.turn(turn));
  }

  /** The selection's shape and paint. With `allLayers`, each pixel is the topmost painted one. */
  copy(allLayers = false): Clip | null {
    return this.use((editor) => editor.copy({ allLayers }));
  }

  /** Copies the selection, and takes its paint off in one step. */
  cut(): { clip: Clip | null; transaction: Transaction | null } {
    return { clip: this.copy(), transaction: this.use((editor) => editor.erase()) };
  }

  /** Lands floating paint, and floats `clip` where it was copied from. */
  paste(layer: string, clip: Clip): Transaction | null {
    return this.use((editor) => editor.paste({ layer, clip }));
  }

  /** Lands floating paint, cutting off what cannot land, and drops the selection. */
  deselect(): Transaction | null {
    return this.use((editor) => editor.deselect());
  }

  /** Drops the selection, and throws floating paint away. */
  cancelSelection(): void {
    this.use((editor) => editor.cancelSelection());
  }

  /** Asks a markings editor's server to show the floating paint on the body, or to stop. */
  previewSelection(): void {
    this.use((editor) => editor.previewSelection());
  }

  /** `clip` with the game's own hair or markings under it, from the data's `baseCopyResult`. */
  withBase(clip: Clip, base: object): Clip {
    return this.use((editor) => editor.withBase({ clip, base }));
  }

  /** A Custom colour as it paints when it is blended with `by`. */
  tinted(color: string, by: string): string {
    return this.use((editor) => editor.tinted({ color, by }));
  }

  /** What a hat does to an appendage. `strict` has the bits of the zones that it strictly covers. */
  underHat({ zone, outer }: { zone: number; outer: 0 | 1 }, strict: number): HatEffect {
    return this.use((editor) => editor.underHat({ zone, outer, strict }));
  }

  /** Takes the window's data, in either protocol, and shows the server's workspace. */
  receive(data: EditorUpdate): Received {
    const read: EditorUpdate = {};
    const keys = data?.graffiti ? GRAFFITI_UPDATE_KEYS : BODY_UPDATE_KEYS;
    for (const key of keys) read[key] = data?.[key];
    // tgui keeps the last `editorData` for ever once patches have replaced it.
    if (read.editorPatch) read.editorData = undefined;
    return this.use((editor) => editor.receive(read));
  }

  /** Puts any act in the outbox. An edit is also made here, as by `act`. */
  send(action: string, params?: object | null): boolean {
    return this.use((editor) => editor.send(action, params ?? {}));
  }

  /**
   * The acts to send at `now`, in milliseconds on a clock that never goes back. Call it after each
   * gesture, `send` and `receive`, and at `nextAt`. With `closing`, nothing is held back.
   */
  flush(now: number, options?: { closing?: boolean } | null): Flushed {
    const whole = Math.ceil(now);
    const { wait, ...rest } = this.use((editor) => editor.flush(whole, Boolean(options?.closing)));
    return { ...rest, nextAt: wait === null ? null : whole + wait };
  }
}
