import type { LayerInfo, Outline, Turn } from '../generated/wire.js';
import type { Clip, Point, Stroke, Workspace } from '../workspace.js';
import type { BrushColor } from './BrushColor.js';
import { Signal } from './signal.js';
import { DEFAULT_SETTINGS, TOOLS, type ToolSettings } from './tools.js';
import type { WorkspaceClient } from './WorkspaceClient.js';

/** What the tools need from their editor. The optional hooks serve hair and markings. */
export type ToolOwner = {
  readonly client: WorkspaceClient;
  readonly brush: BrushColor;
  /** The layer that the tools work on. */
  readonly layer: LayerInfo;
  /** Runs the eyedropper. */
  pickColor(point: Point): void;
  /** Called repeatedly during a stroke, and once for a fill. */
  onPaint(point: Point, erasing: boolean): void;
  /** Called for each pixel that the primary button is held over, whatever the tool. */
  onPixelPressed?(point: Point): void;
  /** Called after each gesture and each command. */
  onIdle?(): void;
  /** Called after a copy of every layer. The editor may extend the copy with `amendCopy`. */
  onCopyAll?(clip: Clip): void;
  /** Returns `clip`, moved to where it should be pasted. */
  positionPaste?(clip: Clip): Clip;
};

type Press = { secondary?: boolean; shift?: boolean; alt?: boolean };

/** A press and drag that has not been released yet. */
type Gesture =
  | { kind: 'stroke'; layer: string; stroke: Stroke }
  | { kind: 'select' | 'subtract' | 'drag'; layer: string; from: Point; to: Point };

/** Each move redraws the whole stroke, so a longer stroke is committed in parts. */
const MAX_STROKE_POINTS = 2000;

/** tgui reuses browser pages, so a copy can be pasted into the next editor that this page shows. */
let clipboard: Clip | null = null;

const isSame = (one: Point, other: Point) => one[0] === other[0] && one[1] === other[1];

function contains({ rect: [left, top, right, bottom], mask }: Outline, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom && mask?.[y - top][x - left] !== '0';
}

/**
 * Turns presses, drags and commands into edits of the workspace, according to the current tool.
 *
 * Paint "floats" while it has been moved or pasted but not yet written to its layer.
 */
export class ToolController {
  settings = DEFAULT_SETTINGS;
  gesture: Gesture | null = null;
  readonly settingsChanged = new Signal();
  /** Emitted when `gesture` changes, which is on every pointer move, so listeners must be cheap. */
  readonly moved = new Signal();
  /** Emitted when a selection is copied or cut. */
  readonly copied = new Signal();
  readonly pasted = new Signal();
  /** Where the last stroke ended, for a Shift-click's line. */
  private lastPoint: Point | null = null;

  constructor(private readonly editor: ToolOwner) {}

  /** A change of tool first commits floating paint. If that is refused, the tool stays. */
  set(change: Partial<ToolSettings>): void {
    if (change.tool && change.tool !== this.settings.tool && !this.commit()) return;
    this.settings = { ...this.settings, ...change };
    this.settingsChanged.emit();
  }

  press(point: Point, { secondary, shift, alt }: Press = {}): void {
    this.cancel();
    const { editor } = this;
    const { tool } = this.settings;
    if (!secondary) editor.onPixelPressed?.(point);
    if (!secondary && (alt || tool === 'eyedropper')) editor.pickColor(point);
    else if (tool === 'select') this.startSelecting(point, secondary);
    else if (!secondary) this.startPainting(point, shift);
    if (!this.gesture) editor.onIdle?.();
    this.moved.emit();
  }

  private startSelecting(point: Point, subtracts?: boolean): void {
    const { client, layer } = this.editor;
    const grabs = client.selection && contains(client.selection, point);
    const kind = subtracts ? 'subtract' : grabs ? 'drag' : 'select';
    this.gesture = { kind, layer: layer.id, from: point, to: point };
  }

  private startPainting(point: Point, joinsLastStroke?: boolean): void {
    const { client, brush, layer } = this.editor;
    const { tool, size, filled, mirrorX, mirrorY } = this.settings;
    const shape = (filled && TOOLS[tool].filledShape) || TOOLS[tool].shape;
    const color = tool === 'eraser' ? null : brush.color;
    if (shape) {
      const start = (joinsLastStroke && shape === 'freehand' && this.lastPoint) || point;
      const stroke = { points: [start, point], color, size, mirrorX, mirrorY, shape };
      this.gesture = { kind: 'stroke', layer: layer.id, stroke };
    } else {
      client.edit((workspace) => workspace.fill(layer.id, point, brush.color));
    }
    this.editor.onPaint(point, color === null);
  }

  /** Takes the pointer's samples since the last move, oldest first. */
  move(samples: Point[]): void {
    const { gesture, editor } = this;
    const point = samples.at(-1);
    if (!gesture || !point) return;
    if (gesture.kind !== 'subtract') for (const sample of samples) editor.onPixelPressed?.(sample);
    if (gesture.kind === 'stroke') {
      const { points, shape, color } = gesture.stroke;
      const last = () => points[points.length - 1];
      if (samples.every((sample) => isSame(sample, last()))) return;
      if (shape !== 'freehand') points[1] = point;
      else for (const sample of samples) if (!isSame(sample, last())) points.push(sample);
      if (points.length > MAX_STROKE_POINTS) {
        const stroke = { ...gesture.stroke, points: points.splice(0, points.length, point) };
        editor.client.edit((workspace) => workspace.draw(gesture.layer, stroke));
      }
      editor.onPaint(point, color === null);
    } else {
      if (isSame(point, gesture.to)) return;
      gesture.to = point;
      const [x, y] = gesture.from;
      if (gesture.kind === 'drag')
        editor.client.edit((workspace) => workspace.drag([point[0] - x, point[1] - y]));
    }
    this.moved.emit();
  }

  private command(change: (workspace: Workspace) => unknown): boolean {
    const succeeded = this.editor.client.edit(change);
    this.editor.onIdle?.();
    return succeeded;
  }

  /** Finishes the gesture where it is. */
  release(): void {
    const { gesture } = this;
    if (!gesture) return;
    this.gesture = null;
    if (gesture.kind === 'stroke') this.lastPoint = gesture.stroke.points.at(-1) ?? null;
    this.command((workspace) => {
      if (gesture.kind === 'stroke') return workspace.draw(gesture.layer, gesture.stroke);
      const { kind, layer, from, to } = gesture;
      if (kind === 'drag') return workspace.release();
      if (kind === 'subtract') return workspace.subtract(from, to);
      // A click with no drag clears the selection. If there is none, it selects one pixel.
      return isSame(from, to) && workspace.selection
        ? workspace.deselect()
        : workspace.select(layer, from, to);
    });
  }

  /** Ends the gesture as if it had not begun. */
  cancel(): void {
    const { gesture } = this;
    if (gesture?.kind === 'drag') {
      this.move([gesture.from]);
      this.release();
    } else if (gesture) {
      this.gesture = null;
      this.moved.emit();
    }
  }

  /** Finishes the gesture and writes floating paint to its layer. False if that was refused. */
  commit(): boolean {
    this.release();
    return !this.editor.client.selection || this.command((workspace) => workspace.deselect());
  }

  /** Drops the gesture and the selection, with any paint that floats. */
  discard(): void {
    this.gesture = null;
    this.command((workspace) => workspace.cancelSelection());
  }

  turn(turn: Turn): void {
    this.release();
    this.command((workspace) => workspace.turn(turn));
  }

  copy(allLayers = this.settings.copyAll): void {
    this.editor.client.edit((workspace) => {
      const clip = workspace.copy(allLayers);
      this.toClipboard(clip, 'Copied');
      if (clip && allLayers) this.editor.onCopyAll?.(clip);
    });
  }

  /** Replaces `part` on the clipboard with `whole`. False if something else has been copied since. */
  amendCopy(part: Clip, whole: Clip): boolean {
    if (clipboard === part) clipboard = whole;
    return clipboard === whole;
  }

  cut(): void {
    this.release();
    this.command((workspace) => this.toClipboard(workspace.cut().clip, 'Cut'));
  }

  private toClipboard(clip: Clip | null, confirmation: string): void {
    if (!clip) return;
    clipboard = clip;
    this.copied.emit();
    this.editor.client.notify(confirmation, 'good');
  }

  /** Switches to the Select tool and floats `clip` on the selected layer. False if it could not. */
  paste(clip = clipboard): boolean {
    if (!clip) return false;
    this.release();
    this.set({ tool: 'select' });
    const placed = this.editor.positionPaste?.(clip) ?? clip;
    const isPasted = this.command((workspace) => workspace.paste(this.editor.layer.id, placed));
    if (!isPasted) return false;
    this.pasted.emit();
    this.editor.client.notify('Pasted', 'good');
    return true;
  }
}
