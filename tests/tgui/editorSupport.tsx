/** The editor under test, against updates written out as the DM server sends them. */
import { fireEvent, act as inReact, render, screen } from '@testing-library/react';
import { CANVAS_ALPHABET } from 'aphelion-graffiti/canvas';
import { type Act, GraffitiEditor, type GraffitiEditorData } from 'aphelion-graffiti/windows';
import type { ReactNode } from 'react';

export type Point = [number, number];

/** A layer's pixels, as `'x,y': colour`. Null stands for a view that the server leaves out. */
export type Layer = {
  name?: string;
  glow?: 0 | 1;
  serial?: number;
  pixels: Record<string, string> | null;
};

export type Overrides = Partial<Omit<GraffitiEditorData, 'graffiti'>> & {
  layers?: Layer[];
  brush?: string;
  undoStack?: string[];
  graffiti?: Partial<GraffitiEditorData['graffiti']>;
};

let serials = 0;

function dataFor({
  layers = [{ pixels: {} }],
  brush = '#000000',
  undoStack = [],
  ...overrides
}: Overrides) {
  const width = overrides.graffiti?.width ?? 32;
  const painted = [...new Set(layers.flatMap(({ pixels }) => Object.values(pixels ?? {})))];
  const palette = ['#00000000', ...painted.map((color) => color.padEnd(9, 'f'))];
  const ids = layers.map((_, at) => `l${at + 1}`);
  const views = layers.map(({ pixels }) => {
    const code = (_: unknown, at: number) =>
      CANVAS_ALPHABET[
        painted.indexOf(pixels?.[`${at % width},${Math.floor(at / width)}`] ?? '') + 1
      ];
    return { 2: pixels && Array.from({ length: width * 32 }, code).join('') };
  });
  const canvas = {
    palette,
    digits: 1,
    views: views[0],
    appendages:
      layers.length > 1 ? Object.fromEntries(ids.map((id, at) => [id, views[at]]).slice(1)) : [],
    viewsLayer: 'l1',
    viewSerials: Object.fromEntries(ids.map((id, at) => [id, layers[at].serial ?? ++serials])),
  };
  return {
    defaultPalette: ['#000000', '#e43b44', '#0099db'],
    customPalette: [],
    maxCustomColors: 16,
    saveRevision: 0,
    noticeRevision: 0,
    drawBounds: { 2: [0, 0, width - 1, 31] },
    editorData: {
      sprite: { width, height: 32, dirs: 1, canvas },
      toolFlags: overrides.graffiti?.kind === 'surface' ? 13 : 31,
      undoStack,
      redoStack: [],
      serverPalette: painted,
      serverSelectedColor: brush,
    },
    ...overrides,
    graffiti: {
      kind: 'studio',
      width,
      layers: layers.map(({ name, glow = 0 }, at) => ({
        id: ids[at],
        name: name ?? `Layer ${at + 1}`,
        glow,
      })),
      charges: null,
      canSave: painted.length > 0 ? 1 : 0,
      libraryCount: 0,
      libraryCap: 50,
      roundOnly: 0,
      pieceId: null,
      ...overrides.graffiti,
    },
  } as GraffitiEditorData;
}

const ZOOM = 10;

export function openEditor(first: Overrides = {}, patches = false) {
  const editor = (overrides: Overrides, act: Act) => (
    <GraffitiEditor data={dataFor(overrides)} act={act} patches={patches} />
  );
  return renderEditor(first, editor, first.graffiti?.width);
}

/** Renders either editor, on a canvas that is `columns` pixels wide. */
export function renderEditor<Data>(
  first: Data,
  editor: (overrides: Data, act: Act) => ReactNode,
  columns = 32,
) {
  const acts: [string, Record<string, unknown>][] = [];
  const act = (action: string, params = {}) => void acts.push([action, params]);
  const { rerender, unmount } = render(editor(first, act));
  const canvas = screen.getByRole('application', { name: 'Canvas' });
  canvas.getBoundingClientRect = () => new DOMRect(0, 0, columns * ZOOM, 32 * ZOOM);
  const at = ([x, y]: Point) => ({
    pointerId: 1,
    clientX: (x + 0.5) * ZOOM,
    clientY: (y + 0.5) * ZOOM,
  });
  return {
    acts,
    canvas,
    unmount,
    /** Sends the opening update again, with these changes. */
    update: (overrides: Data) => rerender(editor({ ...first, ...overrides }, act)),
    sent: (action: string) => acts.filter(([name]) => name === action).map(([, params]) => params),
    transactions: () => acts.flatMap(([, { transaction }]) => transaction ?? []),
    hover: (point: Point) => fireEvent.pointerMove(canvas, at(point)),
    drag(points: Point[], held: object = {}) {
      fireEvent.pointerDown(canvas, { ...at(points[0]), ...held });
      for (const point of points.slice(1)) fireEvent.pointerMove(canvas, at(point));
      fireEvent.pointerUp(canvas, at(points[points.length - 1]));
    },
  };
}

export const button = (name: string) => screen.getByRole('button', { name });
export const click = (name: string) => fireEvent.click(button(name));
export const status = () => screen.getByRole('status').textContent;

/** Says whether the key was left to the browser. */
export const press = (key: string, held: object = {}) =>
  fireEvent.keyDown(document.body, { key, ...held });

export const pause = (ms: number) => inReact(() => Bun.sleep(ms));

export function enter(name: string, value: string, key = 'Enter'): HTMLInputElement {
  const field = screen.getByRole<HTMLInputElement>('textbox', { name });
  fireEvent.change(field, { target: { value } });
  fireEvent.keyDown(field, { key });
  return field;
}
