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
} from "./shared-3fmd4h8c.mjs";
import {
  MAX_BRUSH,
  MAX_PICTURE_BYTES,
  MAX_PIECE_BYTES
} from "./shared-2jzae2k1.mjs";
import {
  GraffitiError
} from "./shared-vbd4p083.mjs";
import"./shared-wyhhd5jm.mjs";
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
