import {
  MIDDLE_HALF_END,
  MIDDLE_HALF_START,
  WIDE_CANVAS
} from "./shared-y6acea77.mjs";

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

export { fitsMiddleHalf, pictureFitsMiddleHalf };
