/** What a `Workspace` takes and returns. */
import type * as wire from './generated/wire.js';
import type { Look, Rgba } from './rgba.js';

export type { Box, Clip, HatEffect, Stroke, WorkspaceState } from './generated/wire.js';

/** `[x, y]` in whole pixels from the top left. It may be off the canvas. */
export type Point = wire.Stroke['points'][number];

export type WorkspaceOptions = {
  /** Painting on a wall: pencil and fill only, and nothing is taken away. */
  surface?: boolean;
  /** The box that paint may go in. */
  bounds?: wire.Box;
  /** The pixels that paint may go on, as rows of `0` and `1`. */
  mask?: string[];
  /** False stays on the DM protocol, even with a server that could send patches. */
  patches?: boolean;
};

export type DrawOptions = { look?: Look; into?: Rgba };

export type Flushed = Omit<wire.Flushed, 'wait'> & {
  /** When to flush again if nothing else happens first; null if there is no need. */
  nextAt: number | null;
};

/** The part of an editor window's data that `receive` reads. */
export type EditorUpdate = Partial<
  Record<(typeof wire.GRAFFITI_UPDATE_KEYS | typeof wire.BODY_UPDATE_KEYS)[number], unknown>
>;
