import {
  GRAFFITI_ALPHA_CEILING,
  GRAFFITI_ALPHA_FLOOR,
  GRAFFITI_HEIGHT,
  GRAFFITI_MAX_COLORS,
  GRAFFITI_MAX_DESCRIPTION,
  GRAFFITI_MAX_LAYERS,
  GRAFFITI_MAX_LAYER_NAME,
  GRAFFITI_MAX_NAME,
  GRAFFITI_WIDE_WIDTH,
  GRAFFITI_WIDTH
} from "./shared-614rd307.mjs";
import {
  core,
  write
} from "./shared-wtqqpc9x.mjs";
// tgui-bridge/shown.ts
var MOST_REMEMBERED = 4096;
var alphas = /* @__PURE__ */ new Uint8Array(256);
var colors = new Map;
var frames = new WeakMap;
function shownAlpha(alpha) {
  return alphas[alpha] || (alpha === 0 ? 0 : askAlpha(alpha));
}
function askAlpha(alpha) {
  const shown = core().wasm.shown_alpha(alpha);
  alphas[alpha] = shown;
  return shown;
}
function shownColor(color) {
  return color.length < 9 ? color : colors.get(color) ?? rememberColor(color);
}
function rememberColor(color) {
  const alpha = shownAlpha(Number.parseInt(color.slice(7, 9), 16));
  const shown = color.slice(0, 7) + alpha.toString(16).padStart(2, "0");
  if (colors.size === MOST_REMEMBERED)
    colors.clear();
  colors.set(color, shown);
  return shown;
}
function shownFrame(frame) {
  let shown = frames.get(frame);
  if (shown === undefined) {
    shown = frame.map(shownRow);
    frames.set(frame, shown);
  }
  return shown;
}
function shownRow(row) {
  const result = new Array(row.length);
  let stored = "";
  let shown = "";
  for (let x = 0;x < row.length; x++) {
    if (row[x] !== stored) {
      stored = row[x];
      shown = shownColor(stored);
    }
    result[x] = shown;
  }
  return result;
}

// tgui-bridge/graffitiCodec.ts
var ENTRY = 9;
function decode(encoded, paletteSize, pixelCount) {
  if (typeof encoded !== "string" || typeof paletteSize !== "number" || typeof pixelCount !== "number") {
    return null;
  }
  const shared = core();
  return shared.wasm.decode_flat(write(shared, encoded), paletteSize, pixelCount) ? core().indices : null;
}
function decodeFlat(encoded, paletteSize, pixelCount) {
  const indices = decode(encoded, paletteSize, pixelCount);
  if (indices === null)
    return null;
  const result = new Array(pixelCount);
  for (let at = 0;at < pixelCount; at++)
    result[at] = indices[at];
  return result;
}
function unpack(packed, skip) {
  const shared = core();
  const fits = typeof packed === "string" && write(shared, packed) === packed.length;
  const colors2 = new Array(skip + (fits ? shared.wasm.count_palette(packed.length) : 0));
  for (let at = skip, start = 0;at < colors2.length; at++, start += ENTRY) {
    colors2[at] = packed.slice(start, start + ENTRY);
  }
  return colors2.fill("", 0, skip);
}
function unpackPalette(packed) {
  return unpack(packed, 0);
}
function artToPixels(art) {
  const colors2 = unpack(art.pal, 1);
  const count = art.w * GRAFFITI_HEIGHT;
  const indices = decode(art.grid, colors2.length - 1, count);
  if (indices === null)
    return [];
  const pixels = new Array(count);
  for (let at = 0;at < count; at++)
    pixels[at] = colors2[indices[at]];
  return pixels;
}
export {
  unpackPalette,
  shownFrame,
  shownColor,
  shownAlpha,
  decodeFlat,
  artToPixels,
  GRAFFITI_WIDTH,
  GRAFFITI_WIDE_WIDTH,
  GRAFFITI_MAX_NAME,
  GRAFFITI_MAX_LAYER_NAME,
  GRAFFITI_MAX_LAYERS,
  GRAFFITI_MAX_DESCRIPTION,
  GRAFFITI_MAX_COLORS,
  GRAFFITI_HEIGHT,
  GRAFFITI_ALPHA_FLOOR,
  GRAFFITI_ALPHA_CEILING
};
