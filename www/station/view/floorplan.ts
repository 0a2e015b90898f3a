/** One round's tiles, and the paint on them. */
import { Store } from '../store.js';
import type { Kind, Paint, Round, Surface, Tile } from '../wire.js';
import { box, type Pen, picture, TILE } from './pixels.js';

/** `glow` is the part of `paint` that shows in the dark. */
export type Decal = { paint: HTMLCanvasElement; glow?: HTMLCanvasElement };
export type Puff = { tile: Tile; of: 'paint' | 'suds' | 'trimmings'; at: number };
export type Layer = Surface | 'poster';

export const PUFF_MS = 500;

const keyOf = ({ x, y, z }: Tile) => `${x} ${y} ${z}`;

export class Floorplan {
  /** Changes with anything that is drawn from here. */
  readonly revision = new Store(0);
  readonly isSketch: boolean;
  private readonly kinds: Map<string, Kind>;
  private readonly decals = new Map<string, Decal>();
  private readonly poster?: { tile: Tile; image: HTMLCanvasElement };
  private puffs: Puff[] = [];

  constructor({ tiles, isSketch, poster }: Round) {
    this.isSketch = isSketch;
    this.kinds = new Map(tiles.map(([tile, kind]) => [keyOf(tile), kind]));
    if (!poster) return;
    const image = picture((pen) => {
      for (const [at, color] of poster.pixels.entries())
        if (color) box(pen, color, at % TILE, Math.floor(at / TILE));
    });
    this.poster = { tile: poster.tile, image };
  }

  kind(tile: Tile): Kind {
    return this.kinds.get(keyOf(tile)) ?? (this.isSketch ? 'uncharted' : 'space');
  }

  posterOn(tile: Tile): HTMLCanvasElement | undefined {
    return this.poster && keyOf(this.poster.tile) === keyOf(tile) ? this.poster.image : undefined;
  }

  decal(tile: Tile, layer: Layer): Decal | undefined {
    return this.decals.get(`${keyOf(tile)} ${layer}`);
  }

  setPaint({ spot, cell, glowCell }: Paint, icon: ImageBitmap | undefined): void {
    const tile = spot?.tile ?? this.poster?.tile;
    if (!tile) return;
    const key = `${keyOf(tile)} ${spot?.surface ?? 'poster'}`;
    if (cell === null || !icon) this.decals.delete(key);
    else this.decals.set(key, cut(icon, cell, glowCell));
    this.revision.set(this.revision.value + 1);
  }

  addPuff(tile: Tile, of: Puff['of']): void {
    const at = performance.now();
    this.puffs = [...this.puffsAt(at), { tile, of, at }];
    this.revision.set(this.revision.value + 1);
  }

  puffsAt(now: number): Puff[] {
    return this.puffs.filter(({ at }) => now - at < PUFF_MS);
  }
}

function cut(icon: ImageBitmap, cell: number, glowCell: number | null): Decal {
  const columns = icon.width / TILE;
  const drawCell = (pen: Pen, at: number) =>
    pen.drawImage(icon, -TILE * (at % columns), -TILE * Math.floor(at / columns));
  const paint = picture((pen) => drawCell(pen, cell));
  if (glowCell === null) return { paint };
  const glow = picture((pen) => {
    pen.drawImage(paint, 0, 0);
    pen.globalCompositeOperation = 'destination-in';
    drawCell(pen, glowCell);
  });
  return { paint, glow };
}
