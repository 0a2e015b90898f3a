import {
  Workspace,
  artGlowKind,
  artHash,
  artToPng,
  artToRgba,
  drawArt,
  encodePiece,
  fitPicture,
  flatten,
  layerArts,
  mergeArts,
  parsePiece,
  plainText,
  splitWide
} from "./shared-xpky5c5f.mjs";
import {
  MAX_BRUSH,
  MAX_PICTURE_BYTES,
  MAX_PIECE_BYTES
} from "./shared-yv755rzm.mjs";
import {
  GraffitiError
} from "./shared-vbd4p083.mjs";
import"./shared-dy6210pf.mjs";
export {
  splitWide,
  plainText,
  parsePiece,
  mergeArts,
  layerArts,
  flatten,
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
