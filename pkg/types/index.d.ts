/** The typed API: synchronous, with plain objects in and out and no set-up call. */
export { drawArt } from './drawArt.js';
export type { Dir, ErrorCode, GraffitiArt, LayerInfo, Outline, Piece, PieceLayer, Received, Shape, StepName, Transaction, Turn, } from './generated/wire.js';
export { MAX_BRUSH, MAX_PICTURE_BYTES, MAX_PIECE_BYTES } from './generated/wire.js';
export * from './picture.js';
export * from './pieces.js';
export { artToRgba, type Look, type Rgba } from './rgba.js';
export { GraffitiError } from './wasm/error.js';
export * from './workspace.js';
