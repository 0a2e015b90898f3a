/** "Plain TS" for an editor's update: how the game's own window gets an update on screen. */
import type { CompactSprite, SentView } from 'aphelion-graffiti/canvas';
import { decodeCanvas, fillSentViews, shownColor } from './plain.js';

type Frame = string[][];

/** The zoom at which the window shows a two-tile canvas. */
export const ZOOM = 15;

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

const pictures = new WeakMap<Frame, HTMLCanvasElement>();

/** One 1:1 picture for each frame object: each colour parsed once, and a four-byte `set` a pixel. */
function pictureOf(frame: Frame): HTMLCanvasElement {
  let picture = pictures.get(frame);
  if (picture) return picture;
  const image = new ImageData(frame[0].length, frame.length);
  const parsed = new Map<string, number[]>();
  frame.forEach((row, y) => {
    row.forEach((color, x) => {
      let bytes = parsed.get(color);
      if (!bytes) {
        const shown = shownColor(color);
        bytes = [1, 3, 5, 7].map((start) => Number.parseInt(shown.slice(start, start + 2), 16));
        parsed.set(color, bytes);
      }
      image.data.set(bytes, (y * image.width + x) * 4);
    });
  });
  const context = contextOf(image.width, image.height);
  context.putImageData(image, 0, 0);
  picture = context.canvas;
  pictures.set(frame, picture);
  return picture;
}

/** Returns a function that shows an update with the bottom layer active, and gives its context. */
export function plainScreen(width: number, height: number) {
  const sent: Record<string, SentView> = {};
  const active = contextOf(width * ZOOM, height * ZOOM);
  const preview = contextOf(width, height);
  let drawn = '';
  return (update: CompactSprite): CanvasRenderingContext2D => {
    const { sprite } = fillSentViews(update, sent);
    const frames = [sprite.canvas.views, ...Object.values<SentViews>(sprite.canvas.appendages)].map(
      (views) => decodeCanvas({ ...sprite, canvas: { ...sprite.canvas, views } }).layers[0].data[2],
    );
    const text = JSON.stringify(frames[0]);
    if (text !== drawn) {
      drawn = text;
      active.clearRect(0, 0, width * ZOOM, height * ZOOM);
      frames[0].forEach((row, y) => {
        row.forEach((color, x) => {
          active.fillStyle = shownColor(color);
          active.fillRect(x * ZOOM, y * ZOOM, ZOOM, ZOOM);
        });
      });
    }
    preview.clearRect(0, 0, width, height);
    for (const frame of frames) preview.drawImage(pictureOf(frame), 0, 0);
    return active;
  };
}

type SentViews = CompactSprite['canvas']['views'];
