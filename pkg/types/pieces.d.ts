import type { GraffitiArt, Piece, Reveal } from './generated/wire.js';
export type { Reveal };
/** Reads the text of an exported piece. The stored form is refused. */
export declare function parsePiece(source: string): Piece;
/** The text of the piece's file, as the game's Export writes it. */
export declare function encodePiece(piece: Piece): string;
/** The piece's layers, or the part that `reveal` shows, merged into one art. */
export declare function flatten(piece: Piece, reveal?: Reveal): GraffitiArt;
/** Each layer as an art of its own, bottom first. Merging them gives `flatten(piece)`. */
export declare function layerArts(piece: Piece): GraffitiArt[];
/** A stack of arts of one width, bottom first, as one art. */
export declare function mergeArts(arts: readonly GraffitiArt[]): GraffitiArt;
/** A two-tile art's left and right tiles. */
export declare function splitWide(art: GraffitiArt): [GraffitiArt, GraffitiArt];
/** The md5 that the game files this art under. */
export declare function artHash(art: GraffitiArt): string;
/** 0 if none of the art's paint glows, 1 if all does, 2 if some does. */
export declare function artGlowKind(art: GraffitiArt): 0 | 1 | 2;
/** A stored name or description as it was typed. Show it as text, never as HTML. */
export declare function plainText(stored: string): string;
