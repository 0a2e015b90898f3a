/** The toolbar's tools. The workspace decides what each does to pixels. */
import { type Shape, TOOL_FLAG } from '../generated/wire.js';

type Tool = {
  label: string;
  icon: string;
  key: string;
  /** The `TOOL_FLAG` that the server must allow for this tool to be offered. */
  needs: number;
  hint: string;
  /** The shape of the tool's strokes, if it makes strokes. */
  shape?: Shape;
  filledShape?: Shape;
};

const { pencil, eraser, eyedropper, fill, select } = TOOL_FLAG;

const TABLE = {
  select: {
    label: 'Select',
    icon: 'vector-square',
    key: 'M',
    needs: select,
    hint: 'Right-drag subtracts · Ctrl+C, X, V · R turns · Shift+H mirrors · Enter places · Esc cancels',
  },
  pencil: {
    label: 'Pencil',
    icon: 'pencil',
    key: 'B',
    needs: pencil,
    hint: 'Shift-click draws a line · Alt-click picks a colour',
    shape: 'freehand',
  },
  eraser: {
    label: 'Eraser',
    icon: 'eraser',
    key: 'E',
    needs: eraser,
    hint: 'Shift-click erases a line',
    shape: 'freehand',
  },
  line: {
    label: 'Line',
    icon: 'slash',
    key: 'L',
    needs: pencil,
    hint: 'Drag from end to end',
    shape: 'line',
  },
  rectangle: {
    label: 'Rectangle',
    icon: 'square-o',
    key: 'U',
    needs: pencil,
    hint: 'Drag from corner to corner',
    shape: 'rectangle',
    filledShape: 'filledRectangle',
  },
  ellipse: {
    label: 'Ellipse',
    icon: 'circle-o',
    key: 'O',
    needs: pencil,
    hint: 'Drag out the box that it fits in',
    shape: 'ellipse',
    filledShape: 'filledEllipse',
  },
  fill: {
    label: 'Fill',
    icon: 'fill-drip',
    key: 'G',
    needs: fill,
    hint: 'Click an area of this layer',
  },
  replace: {
    label: 'Replace colour',
    icon: 'right-left',
    key: 'K',
    needs: pencil,
    hint: 'Click a colour to repaint all of it on this layer',
    shape: 'replace',
  },
  eyedropper: {
    label: 'Eyedropper',
    icon: 'eye-dropper',
    key: 'I',
    needs: eyedropper,
    hint: 'Click paint to take its colour · Alt-click does this with any tool',
  },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof TABLE;

export const TOOLS: Record<ToolName, Tool> = TABLE;

export const TOOL_KEYS = Object.values(TABLE).map(({ key }) => key);

export function toolsFor(flags: number): ToolName[] {
  return (Object.keys(TOOLS) as ToolName[]).filter((name) => flags & TOOLS[name].needs);
}

/** Whether brush size and mirroring apply. */
export function hasBrush(name: ToolName): boolean {
  return TOOLS[name].shape !== undefined && name !== 'replace';
}

/** What the toolbars set. The server never hears of these. */
export const DEFAULT_SETTINGS = {
  tool: 'pencil' as ToolName,
  size: 1,
  filled: false,
  mirrorX: false,
  mirrorY: false,
  /** Whether a copy takes every layer. */
  copyAll: false,
  grid: false,
  guide: true,
  dimOthers: false,
};

export type ToolSettings = typeof DEFAULT_SETTINGS;
