/** An editor's update, from its data to the canvases, through the window's own code. Chromium only. */
import { CANVAS_ALPHABET, type CompactSprite } from 'aphelion-graffiti/canvas';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import type { GraffitiEditorData } from '../tgui-bridge/graffiti/data.js';
import { GraffitiController } from '../tgui-bridge/graffiti/GraffitiController.js';
import { plainScreen, ZOOM } from './baseline/screen.js';
import { race } from './race.js';
import type { Row } from './report.js';
import { type Kind, type Random, sampleSprite, seeded, stroke, times } from './samples.js';

const IDS = ['l1', 'l2', 'l3', 'l4'];
/** More than the 32 frames that the baseline caches, as a real new stroke is never in the cache. */
const STROKES = 50;
const WHOLE_UPDATE = { timesFaster: 4 };

type Change = { point: [number, number]; color: string; mask: string; codes: string };

/** The compact canvas with these views, null for an unchanged one. */
function spriteOf(first: CompactSprite, views: (string | null)[], serial: number): CompactSprite {
  const appendages = Object.fromEntries(IDS.slice(1).map((id, at) => [id, { 2: views[at + 1] }]));
  const viewSerials = { l1: serial, l2: 2, l3: 3, l4: 4 };
  const canvas = { ...first.canvas, views: { 2: views[0] }, viewsLayer: 'l1' };
  return { ...first, canvas: { ...canvas, appendages, viewSerials } };
}

/** The window's controller and canvases. React, which draws no pixels, is left out on both sides. */
function ourScreen(width: number) {
  const controller = new GraffitiController(() => {}, true);
  for (const id of IDS) controller.layerRenderer.layers.set(id, document.createElement('canvas'));
  controller.previewRenderer.preview = document.createElement('canvas');
  const layers = IDS.map((id) => ({ id, name: id, glow: 0 }));
  const graffiti = { kind: 'studio', width, layers };
  return (update: object) => {
    controller.receive({ graffiti, ...update } as GraffitiEditorData);
    if (controller.client.notice.text) throw new Error(controller.client.notice.text);
    return controller.layerRenderer.layers.get('l1')?.getContext('2d') as CanvasRenderingContext2D;
  };
}

/** A patch that paints all of `codes` on a blank frame. */
function wholePatch(codes: string, { width, canvas }: CompactSprite) {
  const every = times(width * 32, (at): [number, number] => [at % width, Math.floor(at / width)]);
  return { base: null, palette: canvas.palette, mask: encodeStrokeMask(every, width, 32), codes };
}

function updateRows(random: Random, kind: Kind, width: number): Row[] {
  const first = sampleSprite(random, kind, width);
  const views = IDS.map(() => sampleSprite(random, kind, width).canvas.views[2] as string);
  const { palette } = first.canvas;
  const bottom = [...views[0]];
  const changes = times(STROKES, (): Change => {
    // The last colours are the opaque ones, which read back exactly.
    const [points, index] = [stroke(random, 300, width), palette.length - 1 - random(10)];
    for (const [x, y] of points) bottom[y * width + x] = CANVAS_ALPHABET[index];
    const mask = encodeStrokeMask(points, width, 32);
    return { point: points[0], color: palette[index], mask, codes: bottom.join('') };
  });

  let serial = IDS.length;
  const asViews = ({ codes }: Change) => spriteOf(first, [codes, null, null, null], ++serial);
  const rest = { undoStack: [], redoStack: [], serverPalette: [], serverSelectedColor: '#000000' };
  const [plain, ours, patched] = [plainScreen(width, 32), ourScreen(width), ourScreen(width)];
  plain(spriteOf(first, views, 1));
  ours({ editorData: { ...rest, sprite: spriteOf(first, views, 1) } });

  let revision = IDS.length;
  const facts = { editor: 1, nextLayer: 5, received: 0, settled: 0, refused: [], picks: [] };
  const patch = (patches: object[]) =>
    patched({ editorPatch: { ...facts, revision, views: patches, brush: '#000000' } });
  patch(views.map((codes, at) => ({ serial: revision - at, patch: wholePatch(codes, first) })));
  const asPatch = ({ color, mask }: Change) => [
    { patch: { base: revision, palette: [color], mask }, serial: ++revision },
    ...[3, 2, 1].map((kept) => ({ serial: kept })),
  ];

  // Reading a pixel back makes a canvas finish its drawing.
  const pixel = (context: CanvasRenderingContext2D, { point: [x, y] }: Change, zoom = 1) =>
    context.getImageData(x * zoom, y * zoom, 1, 1).data;
  const baseline = (change: Change) => pixel(plain(asViews(change)), change, ZOOM);
  const work = `an editor update to pixels, ${kind}${width > 32 ? ', two tiles' : ''}`;
  return [
    race(
      `${work}, views`,
      changes,
      [
        (change) => pixel(ours({ editorData: { ...rest, sprite: asViews(change) } }), change),
        baseline,
      ],
      WHOLE_UPDATE,
    ),
    race(
      `${work}, patches`,
      changes,
      [(change) => pixel(patch(asPatch(change)), change), baseline],
      WHOLE_UPDATE,
    ),
  ];
}

export function screenRows(seed: number): Row[] {
  const random = seeded(seed);
  return [...updateRows(random, 'typical', 32), ...updateRows(random, 'dense', 64)];
}
