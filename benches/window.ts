/** What a tgui window calls. This runs in bun and, bundled, in Chromium. */
import * as api from 'aphelion-graffiti';
import * as canvas from 'aphelion-graffiti/canvas';
import * as codec from 'aphelion-graffiti/graffitiCodec';
import * as masks from 'aphelion-graffiti/strokeMask';
import * as plain from './baseline/plain.js';
import * as typed from './baseline/typed.js';
import { race } from './race.js';
import type { Row } from './report.js';
import {
  type Kind,
  type Random,
  samplePiece,
  sampleSprite,
  seeded,
  stroke,
  times,
} from './samples.js';

/** More than the 32 frames that `decodeCanvas` keeps, so cycling through them is always cold. */
const SAMPLES = 50;
/** The target for each drop-in that visits pixels. */
const VISITS_PIXELS = { timesFaster: 2 };

function artRows(random: Random, kind: Kind, width: number): Row[] {
  const arts = times(SAMPLES, () => api.flatten(samplePiece(random, kind, width)));
  const what = `${kind}${width > 32 ? ', two tiles' : ''}`;
  const image = new Uint8ClampedArray(width * 32 * 4);
  return [
    race(
      `decodeFlat, ${what}`,
      arts,
      [codec, plain, typed].map(
        ({ decodeFlat }) =>
          (art) =>
            decodeFlat(art.grid, art.pal.length / 9, art.w * 32),
      ),
      VISITS_PIXELS,
    ),
    race(
      `artToPixels, ${what}`,
      arts,
      [codec, plain, typed].map((one) => one.artToPixels),
      VISITS_PIXELS,
    ),
    race(
      `50 thumbnails, a new array each, ${what}`,
      [arts],
      [api, plain, typed].map(
        ({ artToRgba }) =>
          (all) =>
            all.map((art) => artToRgba(art)),
      ),
    ),
    race(
      `50 thumbnails, one array, ${what}`,
      [arts],
      [
        (all) => all.map((art) => api.artToRgba(art, 'shown', image)).at(-1),
        (all) => all.map((art) => plain.artToRgba(art)).at(-1),
      ],
    ),
    race(
      `unpackPalette, ${what}`,
      arts.map((art) => art.pal),
      [codec.unpackPalette, plain.unpackPalette],
    ),
  ];
}

function canvasRows(random: Random, kind: Kind, width: number): Row[] {
  const sprites = times(SAMPLES, () => sampleSprite(random, kind, width));
  const frames = sprites.map((sprite) => canvas.decodeCanvas(sprite).layers[0].data[2]);
  const what = `${kind}${width > 32 ? ', two tiles' : ''}`;
  const decoders = [canvas.decodeCanvas, plain.decodeCanvas, typed.decodeCanvas];
  return [
    race(`decodeCanvas cold, ${what}`, sprites, decoders, VISITS_PIXELS),
    race(`decodeCanvas warm, ${what}`, sprites.slice(0, 30), decoders),
    race(
      `shownFrame cold, ${what}`,
      frames,
      [codec, plain].map(
        ({ shownFrame }) =>
          (frame) =>
            shownFrame(frame.slice()),
      ),
      VISITS_PIXELS,
    ),
  ];
}

/** Each loop is written out, so that the engine inlines its one callee as it would in a window. */
function perPixelRows(random: Random): Row[] {
  const frame = canvas.decodeCanvas(sampleSprite(random, 'translucent')).layers[0].data[2];
  const alphas = times(1024, () => random(256));
  const frames = times(1024, () => frame.slice(0, 1));
  return [
    race(
      'shownColor, 1,024 calls',
      [frame.flat()],
      [
        (colors) => colors.map((color) => codec.shownColor(color)),
        (colors) => colors.map((color) => plain.shownColor(color)),
      ],
    ),
    race(
      'shownAlpha, 1,024 calls',
      times(16, () => alphas),
      [
        (all) => all.reduce((sum, alpha) => sum + codec.shownAlpha(alpha), 0),
        (all) => all.reduce((sum, alpha) => sum + plain.shownAlpha(alpha), 0),
      ],
    ),
    race('shownFrame warm', frames, [codec.shownFrame, plain.shownFrame]),
  ];
}

function editingRows(random: Random): Row[] {
  const strokes = times(SAMPLES, () => stroke(random, 300, 64));
  const sprite = sampleSprite(random, 'typical', 64);
  const appendages = { l2: { 2: null }, l3: { 2: null }, l4: { 2: null } };
  const viewSerials = { l1: 9, l2: 2, l3: 3, l4: 4 };
  const update = {
    ...sprite,
    canvas: { ...sprite.canvas, viewsLayer: 'l1', appendages, viewSerials },
  };
  const sent = Object.fromEntries(
    [2, 3, 4].map((serial) => [`l${serial}|2`, { codes: '0', serial }]),
  );
  const blank = canvas.decodeCanvas({ ...sprite, canvas: { ...sprite.canvas, views: { 2: '0' } } });
  return [
    race(
      'encodeStrokeMask, 300 points',
      strokes,
      [masks, plain, typed].map(
        ({ encodeStrokeMask }) =>
          (points) =>
            encodeStrokeMask(points, 64, 32),
      ),
      VISITS_PIXELS,
    ),
    race(
      'encodeStrokeMask, a dot',
      strokes.map((points) => points.slice(0, 1)),
      [masks, plain, typed].map(
        ({ encodeStrokeMask }) =>
          (points) =>
            encodeStrokeMask(points, 64, 32),
      ),
      VISITS_PIXELS,
    ),
    race(
      'fillSentViews, four layers',
      times(100, () => update),
      [canvas, plain].map(
        ({ fillSentViews }) =>
          (one) =>
            fillSentViews(one, sent),
      ),
    ),
    race(
      'strokeLayer',
      times(1000, (at) => at % 4),
      [masks, plain].map(
        ({ strokeLayer }) =>
          (layer) =>
            strokeLayer(undefined, layer),
      ),
    ),
    race(
      'fitsMiddleHalf',
      times(16, () => blank.layers[0].data[2]),
      [canvas, plain].map(
        ({ fitsMiddleHalf }) =>
          (frame) =>
            fitsMiddleHalf(frame, undefined),
      ),
      VISITS_PIXELS,
    ),
  ];
}

/** The game has no TypeScript for these, so there is no baseline. */
function apiRows(random: Random, kind: Kind, width: number): Row[] {
  const pieces = times(SAMPLES, () => samplePiece(random, kind, width));
  const what = `${kind}${width > 32 ? ', two tiles' : ''}`;
  return [
    race(`parsePiece, ${what}`, pieces.map(api.encodePiece), [api.parsePiece]),
    race(`flatten and artHash, ${what}`, pieces, [(piece) => api.artHash(api.flatten(piece))]),
  ];
}

/** A window's own workspace, two tiles and four layers of noise. There is no baseline. */
function workspaceRows(random: Random): Row[] {
  const piece = samplePiece(random, 'adversarial', 64);
  const workspace = new api.Workspace(piece);
  const into = new Uint8ClampedArray(64 * 32 * 4);
  const strokes = times(SAMPLES, (at) => ({
    points: stroke(random, 300, 64),
    color: piece.palette[at],
    size: 3,
  }));
  const time = (work: string, job: (one: api.Stroke) => unknown) =>
    race(`Workspace: ${work}`, strokes, [job]);
  const rows = [
    time('draw 300 samples and undo', (one) => workspace.draw('l2', one) && workspace.undo()),
    time('a layer to RGBA', () => workspace.layerRgba('l2', { into })),
    time('the same with those samples', (one) => workspace.layerRgba('l2', { into, stroke: one })),
    time('all layers to RGBA', () => workspace.flatRgba({ into })),
    time('toPiece', () => workspace.toPiece()),
  ];
  workspace.select('l2', [0, 0], [63, 31]);
  rows.push(
    time('drag a whole layer, to RGBA', ({ points }) => {
      workspace.drag(points[0]);
      return workspace.layerRgba('l2', { into });
    }),
  );
  workspace.free();
  return rows;
}

export function windowRows(seed: number): Row[] {
  const random = seeded(seed);
  return [
    ...artRows(random, 'typical', 32),
    ...artRows(random, 'dense', 32),
    ...artRows(random, 'adversarial', 64),
    ...canvasRows(random, 'typical', 32),
    ...canvasRows(random, 'dense', 64),
    ...perPixelRows(random),
    ...editingRows(random),
    ...apiRows(random, 'typical', 32),
    ...apiRows(random, 'adversarial', 64),
    ...workspaceRows(random),
  ];
}
