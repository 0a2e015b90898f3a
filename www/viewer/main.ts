/** A viewer for piece files. Everything it shows comes out of the wasm. */
import {
  artGlowKind,
  artHash,
  artToRgba,
  flatten,
  type GraffitiArt,
  layerArts,
  MAX_PIECE_BYTES,
  parsePiece,
  plainText,
  type Rgba,
} from 'aphelion-graffiti';
import { decodeFlat, GRAFFITI_HEIGHT } from 'aphelion-graffiti/graffitiCodec';
import example from '../example.json';

const GLOW_KINDS = ['None of the paint glows', 'All of the paint glows', 'Some of the paint glows'];

function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

function draw(canvas: HTMLCanvasElement, art: GraffitiArt, rgba: Rgba): void {
  Object.assign(canvas, { width: art.w, height: GRAFFITI_HEIGHT });
  canvas.getContext('2d')?.putImageData(new ImageData(rgba, art.w), 0, 0);
}

function glowingPaint(art: GraffitiArt): Rgba {
  const glow = decodeFlat(art.glow, 1, art.w * GRAFFITI_HEIGHT) ?? [];
  return artToRgba(art, 'placed').map((byte, at) => byte * glow[at >> 2]);
}

function layerFigure(art: GraffitiArt, caption: string): HTMLElement {
  const figure = document.createElement('figure');
  const canvas = Object.assign(document.createElement('canvas'), { className: 'checks' });
  draw(canvas, art, artToRgba(art));
  figure.append(
    canvas,
    Object.assign(document.createElement('figcaption'), { textContent: caption }),
  );
  return figure;
}

function show(text: string): void {
  const piece = parsePiece(text);
  const art = flatten(piece);
  element('name').textContent = plainText(piece.name);
  element('description').textContent = plainText(piece.description);
  element('hash').textContent = artHash(art);
  element('size').textContent =
    `${piece.width} × ${GRAFFITI_HEIGHT}, a palette of ${piece.palette.length}`;
  element('glow-kind').textContent = GLOW_KINDS[artGlowKind(art)];
  draw(element('shown'), art, artToRgba(art, 'shown'));
  draw(element('placed'), art, artToRgba(art, 'placed'));
  draw(element('glow'), art, glowingPaint(art));
  const captions = piece.layers.map(({ name, glow }) => plainText(name) + (glow ? ' (glows)' : ''));
  element('layers').replaceChildren(
    ...layerArts(piece).map((layer, at) => layerFigure(layer, captions[at])),
  );
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_PIECE_BYTES) throw new Error(`the file is over ${MAX_PIECE_BYTES} bytes`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // No browser call both follows a byte order mark and refuses bytes that do not decode.
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('the file is not UTF-8 text: save it as UTF-8');
  }
}

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  const alert = element('error');
  try {
    show(await readText(file));
    alert.hidden = true;
  } catch (error) {
    alert.textContent = `Could not open ${file.name}: ${(error as Error).message}`;
    alert.hidden = false;
  }
}

const picker = element<HTMLInputElement>('file');
picker.addEventListener('change', async () => {
  await open(picker.files?.[0]);
  // Otherwise choosing the same file again, after fixing it, would do nothing.
  picker.value = '';
});
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
show(JSON.stringify(example));
