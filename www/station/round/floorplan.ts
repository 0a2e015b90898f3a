/** One round's tiles, and the paint on them. */

import { box, type LitPicture, newCanvas, type Pen, TILE } from '../common/pixels.js';
import { Store } from '../common/store.js';
import type { MessageOf, PuffKind, RoundFacts, Surface, Tile, TileKind } from '../common/wire.js';

export type Puff = { tile: Tile; of: PuffKind; at: number };
export type PaintedOn = Surface | 'poster';

export const PUFF_MS = 500;

const keyOf = ({ x, y, z }: Tile) => `${x} ${y} ${z}`;

export class Floorplan {
  /** Goes up whenever the paint or the puffs change. */
  readonly revision = new Store(0);
  readonly isSketch: boolean;
  private readonly kinds: Map<string, TileKind>;
  private readonly decals = new Map<string, LitPicture>();
  private readonly poster?: { tile: Tile; image: HTMLCanvasElement };
  private puffs: Puff[] = [];

  constructor({ tiles, isSketch, poster }: RoundFacts) {
    this.isSketch = isSketch;
    this.kinds = new Map(tiles.map(([tile, kind]) => [keyOf(tile), kind]));
    if (!poster) return;
    const image = newCanvas((pen) => {
      for (const [at, color] of poster.pixels.entries())
        if (color) box(pen, color, at % TILE, Math.floor(at / TILE));
    });
    this.poster = { tile: poster.tile, image };
  }

  kind(tile: Tile): TileKind {
    return this.kinds.get(keyOf(tile)) ?? (this.isSketch ? 'uncharted' : 'space');
  }

  posterOn(tile: Tile): HTMLCanvasElement | undefined {
    return this.poster && keyOf(this.poster.tile) === keyOf(tile) ? this.poster.image : undefined;
  }

  decal(tile: Tile, surface: PaintedOn): LitPicture | undefined {
    return this.decals.get(`${keyOf(tile)} ${surface}`);
  }

  setPaint({ spot, cell, glow_cell }: MessageOf<'paint'>, icon: ImageBitmap | undefined): void {
    const tile = spot?.tile ?? this.poster?.tile;
    if (!tile) return;
    const key = `${keyOf(tile)} ${spot?.surface ?? 'poster'}`;
    if (cell === null || !icon) this.decals.delete(key);
    else this.decals.set(key, cut(icon, cell, glow_cell));
    this.revision.set(this.revision.value + 1);
  }

  addPuff(tile: Tile, of: PuffKind): void {
    const at = performance.now();
    this.puffs = [...this.puffsAt(at), { tile, of, at }];
    this.revision.set(this.revision.value + 1);
  }

  puffsAt(now: number): Puff[] {
    return this.puffs.filter(({ at }) => now - at < PUFF_MS);
  }
}

function cut(icon: ImageBitmap, cell: number, glowCell: number | null): LitPicture {
  const columns = icon.width / TILE;
  const drawCell = (pen: Pen, at: number) =>
    pen.drawImage(icon, -TILE * (at % columns), -TILE * Math.floor(at / columns));
  const paint = newCanvas((pen) => drawCell(pen, cell));
  if (glowCell === null) return { paint };
  const glow = newCanvas((pen) => {
    pen.drawImage(paint, 0, 0);
    pen.globalCompositeOperation = 'destination-in';
    drawCell(pen, glowCell);
  });
  return { paint, glow };
}
