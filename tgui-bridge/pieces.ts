/** Pieces and arts as plain objects. Every function throws a `GraffitiError` on bad input. */
import * as wasm from './generated/editor.js';
import type { GraffitiArt, Piece, Reveal } from './generated/wire.js';
import { call } from './wasm/editor.js';

export type { Reveal };

/** Reads the text of an exported piece. The stored form is refused. */
export function parsePiece(source: string): Piece {
  return call(() => wasm.parsePiece(source));
}

/** The text of the piece's file, as the game's Export writes it. */
export function encodePiece(piece: Piece): string {
  return call(() => wasm.encodePiece(piece));
}

/** The piece's layers, or the part that `reveal` shows, merged into one art. */
export function flatten(piece: Piece, reveal?: Reveal): GraffitiArt {
  return call(() => wasm.flatten(piece, reveal));
}

/** Each layer as an art of its own, bottom first. Merging them gives `flatten(piece)`. */
export function layerArts(piece: Piece): GraffitiArt[] {
  return call(() => wasm.layerArts(piece));
}

/** A stack of arts of one width, bottom first, as one art. */
export function mergeArts(arts: readonly GraffitiArt[]): GraffitiArt {
  return call(() => wasm.mergeArts(arts));
}

/** A two-tile art's left and right tiles. */
export function splitWide(art: GraffitiArt): [GraffitiArt, GraffitiArt] {
  return call(() => wasm.splitWide(art));
}

/** The md5 that the game files this art under. */
export function artHash(art: GraffitiArt): string {
  return call(() => wasm.artHash(art));
}

/** 0 if none of the art's paint glows, 1 if all does, 2 if some does. */
export function artGlowKind(art: GraffitiArt): 0 | 1 | 2 {
  return call(() => wasm.artGlowKind(art));
}

/** A stored name or description as it was typed. Show it as text, never as HTML. */
export function plainText(stored: string): string {
  return call(() => wasm.plainText(stored));
}
