import {
  GraffitiError
} from "./shared-4gtazd83.mjs";
import {
  core,
  readText
} from "./shared-pk1n9bh7.mjs";

// tgui-bridge/strokeMask.ts
function encodeStrokeMask(points, width, height) {
  const list = Array.isArray(points) ? points : Array.from(points, ([x, y]) => [x, y]);
  const shared = core();
  const buffer = shared.points;
  for (let at = 0;at < list.length; at++) {
    buffer[2 * at] = list[at][0];
    buffer[2 * at + 1] = list[at][1];
  }
  const length = shared.wasm.encode_mask(list.length, width, height);
  if (length < 0) {
    const message = `a stroke and its canvas have at most ${core().words.length} pixels`;
    throw new GraffitiError({ code: "too_large", message });
  }
  return readText(length);
}
function strokeLayer(data, layer) {
  return data?.layerTarget ?? { layer: layer + 1 };
}
function strokePixels(points, data) {
  const list = Array.from(points.values());
  if (!data?.compactStrokes)
    return { points: list };
  return { mask: encodeStrokeMask(list, data.width, data.height) };
}
export {
  strokePixels,
  strokeLayer,
  encodeStrokeMask
};
