import {
  shownAlpha,
  shownColor,
  shownFrame
} from "./shared-qrgdzxwe.mjs";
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
} from "./shared-y6acea77.mjs";
import {
  core,
  write
} from "./shared-pk1n9bh7.mjs";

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
  const result = new Array(pixelCount | 0);
  for (let at = 0;at < pixelCount; at++)
    result[at] = indices[at];
  return result;
}
function unpack(packed, skip) {
  const shared = core();
  const fits = typeof packed === "string" && write(shared, packed) === packed.length;
  const colors = new Array(skip + (fits ? shared.wasm.count_palette(packed.length) : 0));
  for (let at = skip, start = 0;at < colors.length; at++, start += ENTRY) {
    colors[at] = packed.slice(start, start + ENTRY);
  }
  return colors.fill("", 0, skip);
}
function unpackPalette(packed) {
  return unpack(packed, 0);
}
function artToPixels(art) {
  const colors = unpack(art.pal, 1);
  const count = art.w * GRAFFITI_HEIGHT;
  const indices = decode(art.grid, colors.length - 1, count);
  if (indices === null)
    return [];
  const pixels = new Array(count | 0);
  for (let at = 0;at < count; at++)
    pixels[at] = colors[indices[at]];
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
