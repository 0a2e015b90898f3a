/** Pieces and arts as plain objects. Every function throws a `GraffitiError` on bad input. */
import * as wasm from './generated/editor.js';
import type { GraffitiArt, Piece } from './generated/wire.js';
import { call, json, text } from './wasm/editor.js';

/** Part of a paint job: the layers below the 1-based `layer`, and the first `x` columns of it. */
export type Reveal = { layer: number; x: number };

/** Reads the text of an exported piece. The stored form is refused. */
export function parsePiece(source: string): Piece {
  return call(() => wasm.parse_piece(text(source)));
}

/** The text of the piece's file, as the game's Export writes it. */
export function encodePiece(piece: Piece): string {
  return call(() => wasm.encode_piece(json(piece)));
}

/** The piece's layers, or the part that `reveal` shows, merged into one art. */
export function flatten(piece: Piece, reveal?: Reveal): GraffitiArt {
  return call(() => wasm.flatten(json(piece), json(reveal)));
}

/** Each layer as an art of its own, bottom first. Merging them gives `flatten(piece)`. */
export function layerArts(piece: Piece): GraffitiArt[] {
  return call(() => wasm.layer_arts(json(piece)));
}

/** A stack of arts of one width, bottom first, as one art. */
export function mergeArts(arts: readonly GraffitiArt[]): GraffitiArt {
  return call(() => wasm.merge_arts(json(arts)));
}

/** A two-tile art's left and right tiles. */
export function splitWide(art: GraffitiArt): [GraffitiArt, GraffitiArt] {
  return call(() => wasm.split_wide(json(art)));
}

/** The md5 that the game files this art under. */
export function artHash(art: GraffitiArt): string {
  return call(() => wasm.art_hash(json(art)));
}

/** 0 if none of the art's paint glows, 1 if all does, 2 if some does. */
export function artGlowKind(art: GraffitiArt): 0 | 1 | 2 {
  return call(() => wasm.art_glow_kind(json(art)));
}

/** A stored name or description as it was typed. Show it as text, never as HTML. */
export function plainText(stored: string): string {
  return call(() => wasm.plain_text(json(text(stored))));
}
