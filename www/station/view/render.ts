/** Drawing the station: tiles, paint, players, and then the dark. */

import { box, type LitPicture, newCanvas, noise, type Pen, TILE } from '../common/pixels.js';
import { type Dir, type MobView, type RoundState, STEP_MS, type Tile } from '../common/wire.js';
import { appearances } from '../round/appearances.js';
import { type Floorplan, type PaintedOn, PUFF_MS, type Puff } from '../round/floorplan.js';
import { type Around, drawGround, drawLamp, drawPane, FURNITURE } from './tiles.js';

export const COLUMNS = 15;
export const ROWS = 10;
export const [WIDTH, HEIGHT] = [COLUMNS * TILE, ROWS * TILE];

const blank = () => newCanvas(() => {}, WIDTH, HEIGHT).getContext('2d') as Pen;

/** The tile in the view's top left corner. A sketch is too large to show whole, so it scrolls. */
export function cornerOf(floorplan: Floorplan, me: MobView | undefined): Tile {
  if (!floorplan.isSketch || !me) return { x: 1, y: ROWS, z: 1 };
  return { x: me.tile.x - (COLUMNS >> 1), y: me.tile.y + (ROWS >> 1), z: me.tile.z };
}

function dirOf([east, north]: MobView['facing']): Dir {
  if (east !== 0) return east > 0 ? '4' : '8';
  return north > 0 ? '1' : '2';
}

/** Draws a picture, and its glow on the glow layer. What does not glow hides the glow beneath it. */
function drawLit(pen: Pen, glow: Pen, picture: LitPicture, x = 0, y = 0): void {
  pen.drawImage(picture.paint, x, y);
  glow.globalCompositeOperation = 'destination-out';
  glow.drawImage(picture.paint, x, y);
  glow.globalCompositeOperation = 'source-over';
  if (picture.glow) glow.drawImage(picture.glow, x, y);
}

export class Renderer {
  /** A cached drawing of everything that does not move, and of the part of it that glows. */
  private readonly still = blank();
  private readonly stillGlow = blank();
  private readonly glow = blank();
  private stillKey = '';
  private readonly walks = new Map<string, { from: Tile; to: Tile; at: number }>();

  constructor(
    private readonly pen: Pen,
    private readonly floorplan: Floorplan,
  ) {}

  /** Draws a frame, and says whether anything is still moving. */
  draw(state: RoundState, corner: Tile, now: number): boolean {
    const { pen, glow, floorplan } = this;
    const key = JSON.stringify([corner, state.lights, state.posterHangs, floorplan.revision.value]);
    if (key !== this.stillKey) this.drawStill(corner, state);
    this.stillKey = key;
    for (const layer of [pen, glow]) layer.clearRect(0, 0, WIDTH, HEIGHT);
    pen.drawImage(this.still.canvas, 0, 0);
    glow.drawImage(this.stillGlow.canvas, 0, 0);

    const place = ({ x, y }: Tile) =>
      [Math.round((x - corner.x) * TILE), Math.round((corner.y - y) * TILE)] as const;
    const puffs = floorplan.puffsAt(now).filter(({ tile }) => tile.z === corner.z);
    let isMoving = puffs.length > 0;
    const here = state.players.filter(({ tile }) => tile.z === corner.z);
    for (const mob of here.sort((one, other) => other.tile.y - one.tile.y)) {
      const at = this.positionOf(mob, now);
      const [x, y] = place(at);
      const isWalking = at.x !== mob.tile.x || at.y !== mob.tile.y;
      isMoving ||= isWalking;
      this.drawMob(mob, x, y - Number(isWalking));
    }
    for (const puff of puffs) drawPuff(pen, puff, place(puff.tile), now);
    if (!state.lights) this.darken();
    return isMoving;
  }

  /** The pictures are larger than a tile, to hold tall hair and taurs. */
  private drawMob({ account, facing }: MobView, x: number, y: number): void {
    const view = appearances.value[account]?.views[dirOf(facing)];
    if (!view) return;
    box(this.pen, '#00000038', x + 9, y + 30, 14, 2);
    const [left, top] = [x + (TILE - view.paint.width) / 2, y + TILE - view.paint.height];
    drawLit(this.pen, this.glow, view, left, top);
  }

  /** Where to draw a mob, which is between tiles during a step. In a scrolling view, steps are not smoothed. */
  private positionOf({ account, tile }: MobView, now: number): Tile {
    let walk = this.walks.get(account) ?? { from: tile, to: tile, at: 0 };
    if (walk.to.x !== tile.x || walk.to.y !== tile.y) walk = { from: walk.to, to: tile, at: now };
    this.walks.set(account, walk);
    const left = this.floorplan.isSketch ? 0 : Math.max(1 - (now - walk.at) / STEP_MS, 0);
    const [dx, dy] = [walk.from.x - tile.x, walk.from.y - tile.y];
    return { ...tile, x: tile.x + dx * left, y: tile.y + dy * left };
  }

  private drawStill(corner: Tile, { lights, posterHangs }: RoundState): void {
    const { still: pen, stillGlow: glow, floorplan } = this;
    const eachTile = (draw: (tile: Tile, around: Around) => void) => {
      for (let at = 0; at < COLUMNS * ROWS; at++) {
        const [column, row] = [at % COLUMNS, Math.floor(at / COLUMNS)];
        const [x, y, z] = [corner.x + column, corner.y - row, corner.z];
        for (const layer of [pen, glow]) layer.setTransform(1, 0, 0, 1, column * TILE, row * TILE);
        draw({ x, y, z }, (dx, dy) => floorplan.kind({ x: x + dx, y: y + dy, z }));
      }
      for (const layer of [pen, glow]) layer.resetTransform();
    };
    const paint = (tile: Tile, surface: PaintedOn) => {
      const decal = floorplan.decal(tile, surface);
      if (decal) drawLit(pen, glow, decal);
    };

    for (const layer of [pen, glow]) layer.clearRect(0, 0, WIDTH, HEIGHT);
    eachTile((tile, around) => drawGround(pen, around(0, 0), around, tile.x * 1024 + tile.y));
    eachTile((tile, around) => {
      const isUnderWall = around(0, 0) === 'floor' && around(0, 1) === 'wall';
      if (isUnderWall && tile.x % 8 === 4 && !floorplan.isSketch) drawLamp(pen, lights);
    });
    eachTile((tile, around) => {
      const [poster, furniture] = [floorplan.posterOn(tile), FURNITURE[around(0, 0)]];
      paint(tile, 'floor');
      paint(tile, 'wall');
      if (around(0, 0) === 'window') drawPane(pen, around);
      paint(tile, 'window');
      if (poster && posterHangs) drawLit(pen, glow, { paint: poster });
      paint(tile, 'poster');
      if (furniture) drawLit(pen, glow, { paint: newCanvas((own) => furniture(own, around)) });
    });
  }

  private darken(): void {
    const { pen, glow } = this;
    pen.save();
    pen.globalCompositeOperation = 'source-atop';
    box(pen, '#060921cc', 0, 0, WIDTH, HEIGHT);
    pen.globalCompositeOperation = 'lighter';
    for (const radius of [2, 9]) {
      pen.filter = `blur(${radius}px) opacity(0.7)`;
      pen.drawImage(glow.canvas, 0, 0);
    }
    pen.restore();
    pen.drawImage(glow.canvas, 0, 0);
  }
}

/** Sizes are in pixels, and `rise` is over a puff's whole life. */
const PUFFS = {
  paint: { color: '#ffffff', size: 1, rise: 4 },
  suds: { color: '#d8f4ff', size: 3, rise: 4 },
  trimmings: { color: '#3a2a20', size: 1, rise: -10 },
};

function drawPuff(pen: Pen, { of, at }: Puff, [x, y]: readonly [number, number], now: number) {
  const age = Math.max(now - at, 0) / PUFF_MS;
  const random = noise(Math.floor(at));
  const { color, size, rise } = PUFFS[of];
  pen.globalAlpha = 0.8 * (1 - age);
  for (let count = 0; count < 18; count++) {
    const [dx, dy] = [random(), random()].map((share) => (share - 0.5) * (14 + 20 * age));
    box(pen, color, Math.round(x + 15 + dx), Math.round(y + 17 + dy - rise * age), size, size);
  }
  pen.globalAlpha = 1;
}
