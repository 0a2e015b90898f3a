import {
  core
} from "./shared-pk1n9bh7.mjs";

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

export { shownAlpha, shownColor, shownFrame };
