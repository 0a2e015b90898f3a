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
} from "./shared-ev2zjya6.mjs";
import {
  MAX_BRUSH,
  MAX_PICTURE_BYTES,
  MAX_PIECE_BYTES
} from "./shared-xyx7bvhy.mjs";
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
