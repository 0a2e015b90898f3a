import {
  Workspace,
  artToPng,
  artToRgba,
  art_glow_kind,
  art_hash,
  call,
  drawArt,
  encode_piece,
  fitPicture,
  flatten,
  json,
  layer_arts,
  merge_arts,
  parse_piece,
  plain_text,
  split_wide,
  text
} from "./shared-bvarw69d.mjs";
import {
  MAX_BRUSH,
  MAX_PICTURE_BYTES,
  MAX_PIECE_BYTES
} from "./shared-2jzae2k1.mjs";
import {
  GraffitiError
} from "./shared-vbd4p083.mjs";
import"./shared-e3akehf0.mjs";
// tgui-bridge/pieces.ts
function parsePiece(source) {
  return call(() => parse_piece(text(source)));
}
function encodePiece(piece) {
  return call(() => encode_piece(json(piece)));
}
function flatten2(piece, reveal) {
  return call(() => flatten(json(piece), json(reveal)));
}
function layerArts(piece) {
  return call(() => layer_arts(json(piece)));
}
function mergeArts(arts) {
  return call(() => merge_arts(json(arts)));
}
function splitWide(art) {
  return call(() => split_wide(json(art)));
}
function artHash(art) {
  return call(() => art_hash(json(art)));
}
function artGlowKind(art) {
  return call(() => art_glow_kind(json(art)));
}
function plainText(stored) {
  return call(() => plain_text(json(text(stored))));
}
export {
  splitWide,
  plainText,
  parsePiece,
  mergeArts,
  layerArts,
  flatten2 as flatten,
  fitPicture,
  encodePiece,
  drawArt,
  artToRgba,
  artToPng,
  artHash,
  artGlowKind,
  Workspace,
  MAX_PIECE_BYTES,
  MAX_PICTURE_BYTES,
  MAX_BRUSH,
  GraffitiError
};
