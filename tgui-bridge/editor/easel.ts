/** The tools in use: turns presses, drags and commands into calls on a workspace. */
import type { Outline, Turn } from '../generated/wire.js';
import type { Clip, Point, Stroke, Workspace } from '../workspace.js';
import { Signal } from './signal.js';
import { FIRST_SETTINGS, TOOLS, type ToolSettings } from './tools.js';

/** The part of a workspace that the tools use. */
export type Sheet = Pick<
  Workspace,
  | 'draw'
  | 'fill'
  | 'selection'
  | 'select'
  | 'subtract'
  | 'drag'
  | 'release'
  | 'turn'
  | 'copy'
  | 'cut'
  | 'paste'
  | 'deselect'
  | 'cancelSelection'
>;

/** What an editor gives its easel. */
export type EaselHost = {
  /** Runs `change`, sends what it made and redraws. A refusal is shown, and gives false. */
  edit(change: (sheet: Sheet) => unknown): boolean;
  selection(): Outline | null;
  layer(): string;
  color(): string;
  /** The eyedropper. */
  sample(point: Point): void;
  /** Called with each pixel that the primary button is down on, whatever the tool. */
  touch?(point: Point): void;
  /** Called when a gesture or a command is over. */
  rest?(): void;
  /** Tells the player that a copy, cut or paste is done, as little else shows it. */
  confirm(text: string): void;
  /** Called with a copy of every layer, which `amendCopy` can add to. */
  copiedAll?(clip: Clip): void;
  /** `clip`, moved to where it is to be pasted. */
  placed?(clip: Clip): Clip | undefined;
  /** Called as a stroke or fill goes on. */
  drawing?(point: Point, erasing: boolean): void;
};

export type Press = { secondary?: boolean; shift?: boolean; alt?: boolean };

type Gesture =
  | { kind: 'stroke'; layer: string; stroke: Stroke }
  | { kind: 'select' | 'subtract' | 'drag'; layer: string; from: Point; to: Point };

/** Each move redraws the whole stroke, so a very long one is laid down in parts. */
const MOST_SAMPLES = 2000;

/** Pages are pooled, so a copy can be pasted in the next editor that this one shows. */
let clipboard: Clip | null = null;

const isSame = (one: Point, other: Point) => one[0] === other[0] && one[1] === other[1];

function holds({ rect: [left, top, right, bottom], mask }: Outline, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom && mask?.[y - top][x - left] !== '0';
}

export class Easel {
  settings = FIRST_SETTINGS;
  gesture: Gesture | null = null;
  /** Raised when `settings` changes. */
  readonly changed = new Signal();
  /** Raised when `gesture` does. No React render listens to it. */
  readonly moved = new Signal();
  /** Raised when a selection is copied or cut. */
  readonly copied = new Signal();
  /** Raised when paint has been pasted. */
  readonly pasted = new Signal();
  /** Where the last stroke ended, for a Shift-click's line. */
  private lastPoint: Point | null = null;

  constructor(private readonly host: EaselHost) {}

  /** Another tool first lands floating paint, and is not taken up if that is refused. */
  set(change: Partial<ToolSettings>): void {
    if (change.tool && change.tool !== this.settings.tool && !this.land()) return;
    this.settings = { ...this.settings, ...change };
    this.changed.raise();
  }

  press(point: Point, { secondary, shift, alt }: Press = {}): void {
    this.cancel();
    const { host } = this;
    const { tool, size, filled, mirrorX, mirrorY } = this.settings;
    const layer = host.layer();
    if (!secondary) host.touch?.(point);
    if (!secondary && (alt || tool === 'eyedropper')) {
      host.sample(point);
    } else if (tool === 'select') {
      const selection = host.selection();
      const grabs = selection && holds(selection, point);
      const kind = secondary ? 'subtract' : grabs ? 'drag' : 'select';
      this.gesture = { kind, layer, from: point, to: point };
    } else if (!secondary) {
      const { shape, filledShape } = TOOLS[tool];
      const color = tool === 'eraser' ? null : host.color();
      if (shape) {
        const start = shift && shape === 'freehand' && this.lastPoint;
        const stroke = { points: [start || point, point], color, size, mirrorX, mirrorY };
        const drawn = (filled && filledShape) || shape;
        this.gesture = { kind: 'stroke', layer, stroke: { ...stroke, shape: drawn } };
      } else {
        host.edit((sheet) => sheet.fill(layer, point, host.color()));
      }
      host.drawing?.(point, color === null);
    }
    if (!this.gesture) host.rest?.();
    this.moved.raise();
  }

  /** Takes the pointer's samples since the last move, oldest first. */
  move(samples: Point[]): void {
    const { gesture, host } = this;
    const point = samples.at(-1);
    if (!gesture || !point) return;
    if (gesture.kind !== 'subtract') for (const sample of samples) host.touch?.(sample);
    if (gesture.kind === 'stroke') {
      const { points, shape, color } = gesture.stroke;
      const last = () => points[points.length - 1];
      if (samples.every((sample) => isSame(sample, last()))) return;
      if (shape !== 'freehand') points[1] = point;
      else for (const sample of samples) if (!isSame(sample, last())) points.push(sample);
      if (points.length > MOST_SAMPLES) {
        const stroke = { ...gesture.stroke, points: points.splice(0, points.length, point) };
        host.edit((sheet) => sheet.draw(gesture.layer, stroke));
      }
      host.drawing?.(point, color === null);
    } else {
      if (isSame(point, gesture.to)) return;
      gesture.to = point;
      const [x, y] = gesture.from;
      if (gesture.kind === 'drag') host.edit((sheet) => sheet.drag([point[0] - x, point[1] - y]));
    }
    this.moved.raise();
  }

  private command(change: (sheet: Sheet) => unknown): boolean {
    const isTaken = this.host.edit(change);
    this.host.rest?.();
    return isTaken;
  }

  /** Finishes the gesture where it is. */
  release(): void {
    const { gesture } = this;
    if (!gesture) return;
    this.gesture = null;
    if (gesture.kind === 'stroke') this.lastPoint = gesture.stroke.points.at(-1) ?? null;
    this.command((sheet) => {
      if (gesture.kind === 'stroke') return sheet.draw(gesture.layer, gesture.stroke);
      const { kind, layer, from, to } = gesture;
      if (kind === 'drag') return sheet.release();
      if (kind === 'subtract') return sheet.subtract(from, to);
      // A plain click lets go of a selection, and selects one pixel only when there is none.
      return isSame(from, to) && sheet.selection ? sheet.deselect() : sheet.select(layer, from, to);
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
      this.moved.raise();
    }
  }

  /** Finishes the gesture and lands floating paint. False if that paint was refused. */
  land(): boolean {
    this.release();
    return !this.host.selection() || this.command((sheet) => sheet.deselect());
  }

  /** Drops the gesture and the selection, with any paint that floats. */
  discard(): void {
    this.gesture = null;
    this.command((sheet) => sheet.cancelSelection());
  }

  turn(turn: Turn): void {
    this.release();
    this.command((sheet) => sheet.turn(turn));
  }

  copy(allLayers = this.settings.copyAll): void {
    this.host.edit((sheet) => {
      const clip = sheet.copy(allLayers);
      this.keep(clip, 'Copied');
      if (clip && allLayers) this.host.copiedAll?.(clip);
    });
  }

  /** Puts `whole` in place of the copy `part`, unless something else has been copied since. */
  amendCopy(part: Clip, whole: Clip): boolean {
    if (clipboard === part) clipboard = whole;
    return clipboard === whole;
  }

  cut(): void {
    this.release();
    this.command((sheet) => this.keep(sheet.cut().clip, 'Cut'));
  }

  private keep(clip: Clip | null, confirmation: string): void {
    if (!clip) return;
    clipboard = clip;
    this.copied.raise();
    this.host.confirm(confirmation);
  }

  /** Takes up Select, and floats `clip` on the chosen layer. Says whether it is there. */
  paste(clip = clipboard): boolean {
    if (!clip) return false;
    this.release();
    this.set({ tool: 'select' });
    const placed = this.host.placed?.(clip) ?? clip;
    const isThere = this.command((sheet) => sheet.paste(this.host.layer(), placed));
    if (!isThere) return false;
    this.pasted.raise();
    this.host.confirm('Pasted');
    return true;
  }
}
