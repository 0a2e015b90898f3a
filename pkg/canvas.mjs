import {
  fitsMiddleHalf,
  pictureFitsMiddleHalf
} from "./shared-nrwg3e59.mjs";
import {
  CANVAS_ALPHABET,
  VIEW_FILL,
  VIEW_KEEP,
  WIDE_CANVAS
} from "./shared-y6acea77.mjs";
import {
  GraffitiError
} from "./shared-4gtazd83.mjs";
import {
  core,
  write
} from "./shared-pk1n9bh7.mjs";

// tgui-bridge/frames.ts
var CACHE_SIZE = 32;
var cache = [];
function isSameEncoding(one, other) {
  return one.width === other.width && one.height === other.height && one.digits === other.digits && one.palette.length === other.palette.length && one.palette.every((color, at) => color === other.palette[at]);
}
function decode(codes, { width, height, digits, palette }) {
  const shared = core();
  if (!shared.wasm.decode_view(write(shared, codes), digits, width * height)) {
    const message = `a canvas has at most ${core().words.length} pixels and 3 digits a code`;
    throw new GraffitiError({ code: "too_large", message });
  }
  const { words } = core();
  const frame = [];
  for (let y = 0;y < height; y++) {
    const row = new Array(width);
    for (let x = 0, at = y * width;x < width; x++, at++)
      row[x] = palette[words[at]];
    frame.push(row);
  }
  return frame;
}
function frameOf(codes, encoding) {
  for (let at = cache.length - 1;at >= 0; at--) {
    const entry = cache[at];
    if (entry.codes === codes && isSameEncoding(entry.encoding, encoding))
      return entry.frame;
  }
  const frame = decode(codes, encoding);
  if (cache.push({ codes, encoding, frame }) > CACHE_SIZE)
    cache.shift();
  return frame;
}

// tgui-bridge/canvas.ts
function encodingOf({ width, height, canvas }) {
  return { width, height, digits: canvas.digits, palette: canvas.palette.slice() };
}
function decodeViews(views, encoding) {
  const frames = {};
  for (const dir in views) {
    const codes = views[dir];
    if (codes)
      frames[dir] = frameOf(codes, encoding);
  }
  return frames;
}
function decodeCanvas(sprite) {
  const { canvas, ...fields } = sprite;
  const data = decodeViews(canvas.views, encodingOf(sprite));
  return Object.assign(fields, { layers: [{ name: "Drawing", visible: true, data }] });
}
function decodeAppendages(sprite) {
  const { appendages } = sprite.canvas;
  const encoding = encodingOf(sprite);
  const layers = {};
  for (const id in appendages)
    layers[id] = decodeViews(appendages[id], encoding);
  return layers;
}
function fillSentViews(sprite, sent) {
  const { canvas } = sprite;
  const { wasm } = core();
  let missing = false;
  const fill = (id, views2) => {
    const serial = canvas.viewSerials?.[id];
    const filled = {};
    for (const dir in views2) {
      const key = `${id}|${dir}`;
      const codes = views2[dir];
      const kept = sent[key];
      const fate = wasm.view_fate(codes ? 1 : 0, serial ?? Number.NaN, kept ? 1 : 0, kept?.serial ?? Number.NaN);
      if (fate === VIEW_KEEP)
        sent[key] = { codes, serial };
      if (fate === VIEW_KEEP || fate === VIEW_FILL)
        filled[dir] = sent[key].codes;
      else
        missing = true;
    }
    return filled;
  };
  const views = fill(canvas.viewsLayer ?? "", canvas.views);
  const appendages = {};
  for (const id in canvas.appendages)
    appendages[id] = fill(id, canvas.appendages[id]);
  return { sprite: { ...sprite, canvas: { ...canvas, views, appendages } }, missing };
}
export {
  pictureFitsMiddleHalf,
  fitsMiddleHalf,
  fillSentViews,
  decodeCanvas,
  decodeAppendages,
  WIDE_CANVAS,
  CANVAS_ALPHABET
};
