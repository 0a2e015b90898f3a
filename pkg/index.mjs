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
} from "./shared-2bads3sm.mjs";
import {
  MAX_BRUSH,
  MAX_PICTURE_BYTES,
  MAX_PIECE_BYTES
} from "./shared-y6acea77.mjs";
import {
  GraffitiError
} from "./shared-4gtazd83.mjs";
import"./shared-pk1n9bh7.mjs";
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
