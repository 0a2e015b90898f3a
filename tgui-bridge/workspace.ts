import { GraffitiError } from './error.js';
import { Editor } from './generated/editor.js';
import {
  GRAFFITI_HEIGHT,
  type GraffitiArt,
  type LayerInfo,
  type Outline,
  type Piece,
  type Received,
  type Shape,
  type StepName,
  type Transaction,
  type Turn,
} from './generated/wire.js';
import { copyRgba, isPlaced, type Look, type Rgba } from './rgba.js';
import { call, guarded, json, memory, text } from './wasm/editor.js';

/** `[x, y]` in whole pixels from the top left. It may be off the canvas. */
export type Point = [number, number];

/** `[left, top, right, bottom]`, edges included. */
export type Box = [number, number, number, number];

export type WorkspaceOptions = {
  /** Painting on a wall: pencil and fill only, and nothing is taken away. */
  surface?: boolean;
  /** Where paint may go. */
  bounds?: Box;
  /** The same, as rows of `0` and `1`. */
  mask?: string[];
};

export type Stroke = {
  /** The pointer's samples. A line or a box uses the first and the last. */
  points: Point[];
  /** Null erases. */
  color: string | null;
  /** `freehand` unless given. */
  shape?: Shape;
  /** The brush's width, 1 to 16. */
  size?: number;
  mirrorX?: boolean;
  mirrorY?: boolean;
};

/** A copied selection. It is plain data, so it outlives the workspace. */
export type Clip = { rect: Box; mask: string[] | null; pixels: string[] };

export type DrawOptions = { look?: Look; into?: Rgba };

/** The `edits` act's payload. */
export type Batch = { first: number; edits: [action: string, params: object][] };

/** The keys of an editor window's data that `receive` reads. */
export type EditorUpdate = Partial<
  Record<'graffiti' | 'editorData' | 'editorPatch' | 'drawBounds' | 'drawMask', unknown>
>;

type State = {
  width: 32 | 64;
  layers: LayerInfo[];
  colors: string[];
  undoStack: StepName[];
  redoStack: StepName[];
};

/**
 * A piece being edited, under the server's own rules. A refused edit throws a `GraffitiError` and
 * changes nothing. Layers are named by id.
 *
 * It lives in wasm memory: call `free()` when done with it. Nothing it returns refers to that
 * memory. One that is dropped instead is freed whenever the garbage collector gets to it.
 */
export class Workspace {
  readonly height: number = GRAFFITI_HEIGHT;
  private editor: Editor | undefined;

  constructor(piece?: Piece | null, { surface, bounds, mask }: WorkspaceOptions = {}) {
    this.editor = guarded(() => new Editor());
    try {
      this.call(
        'open',
        { surface, drawBounds: { 2: bounds }, drawMask: { 2: mask } },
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

  get width(): 32 | 64 {
    return this.call<State>('state').width;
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
  layerRgba(layer: string, options: DrawOptions & { stroke?: Stroke } = {}): Rgba {
    return this.rgba({ layer: text(layer), stroke: options.stroke }, options);
  }

  /** All the layers merged, at the canvas's width, without floating paint. */
  flatRgba(options: DrawOptions = {}): Rgba {
    return this.rgba({}, options);
  }

  private rgba(what: object, { look = 'shown', into }: DrawOptions): Rgba {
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

  // Each gesture below takes effect at once, and returns the transaction that it made, if any.

  draw(layer: string, stroke: Stroke): Transaction | null {
    return this.call('draw', { layer, stroke });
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

  /** Takes the window's data, in either protocol, and shows the server's picture. */
  receive(data: EditorUpdate): Received {
    const { graffiti, editorPatch, drawBounds, drawMask } = data;
    // tgui keeps the last `editorData` for ever once patches have replaced it.
    const editorData = editorPatch ? undefined : data.editorData;
    const { resync, refused } = this.call<Received>('receive', {
      graffiti,
      editorData,
      editorPatch,
      drawBounds,
      drawMask,
    });
    return { resync: Boolean(resync), refused };
  }

  /** The edits that a server which sends patches has not settled yet; null if there are none. */
  batch(): Batch | null {
    return this.call('batch');
  }
}
