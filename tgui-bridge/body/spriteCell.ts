/** Reads the pixels of an element whose background is a cell of one of the game's sprite sheets. */
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';

/** The last sheet decoded. Decoding is slow, and one chooser's icons are all on one sheet. */
let last: { url: string; sheet: Promise<ImageBitmap> } | undefined;
let scratch: OffscreenCanvasRenderingContext2D | null | undefined;

async function decode(url: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return createImageBitmap(image);
}

/** Whether the element's cell is wholly transparent. False if the sheet cannot be read. */
export async function isBlankCell(element: Element): Promise<boolean> {
  const { backgroundImage, backgroundPositionX, backgroundPositionY } = getComputedStyle(element);
  const url = /^url\("(.+)"\)$/.exec(backgroundImage)?.[1];
  if (!url) return false;
  if (last?.url !== url) last = { url, sheet: decode(url) };
  try {
    const sheet = await last.sheet;
    scratch ??= new OffscreenCanvas(TILE, TILE).getContext('2d', { willReadFrequently: true });
    if (!scratch) return false;
    const [x, y] = [backgroundPositionX, backgroundPositionY].map(Number.parseFloat);
    scratch.clearRect(0, 0, TILE, TILE);
    scratch.drawImage(sheet, x, y);
    return scratch.getImageData(0, 0, TILE, TILE).data.every((byte) => byte === 0);
  } catch {
    // A sheet from another origin cannot be read, and taints the canvas for good.
    scratch = undefined;
    return false;
  }
}
