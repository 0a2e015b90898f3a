import {
  CANVAS_ALPHABET,
  MIDDLE_HALF_END,
  MIDDLE_HALF_START,
  VIEW_FILL,
  VIEW_KEEP,
  WIDE_CANVAS
} from "./shared-614rd307.mjs";
import {
  GraffitiError
} from "./shared-vbd4p083.mjs";
import {
  core,
  write
} from "./shared-wtqqpc9x.mjs";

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
// tgui-bridge/middleHalf.ts
var ZERO = 48;
var MARGINS = /* @__PURE__ */ Array.from({ length: WIDE_CANVAS }, (_, x) => x).filter((x) => x < MIDDLE_HALF_START || x >= MIDDLE_HALF_END);
function isClear(pixel) {
  return typeof pixel === "string" && pixel.charCodeAt(pixel.length - 1) === ZERO && pixel.charCodeAt(pixel.length - 2) === ZERO;
}
function fitsMiddleHalf(frame, mask) {
  if (frame?.[0]?.length !== WIDE_CANVAS)
    return false;
  for (const row of frame) {
    for (const x of MARGINS)
      if (!isClear(row[x]))
        return false;
  }
  for (const row of mask ?? []) {
    for (const x of MARGINS)
      if (row[x] === "1")
        return false;
  }
  return true;
}
function pictureFitsMiddleHalf(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width !== WIDE_CANVAS)
    return false;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context?.getImageData)
    return false;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  for (let row = 0;row < width * height; row += width) {
    for (const x of MARGINS)
      if (data[(row + x) * 4 + 3] !== 0)
        return false;
  }
  return true;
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
