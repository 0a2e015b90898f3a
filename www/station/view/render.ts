/** Drawing the station: tiles, paint, players, and then the dark. */
import { looks } from '../body/looks.js';
import type { Body, Scene, Tile } from '../wire.js';
import { type Floorplan, type Layer, PUFF_MS, type Puff } from './floorplan.js';
import { box, noise, type Pen, picture, TILE } from './pixels.js';
import { type Around, drawGround, drawLamp, drawPane, FURNITURE } from './tiles.js';

export const COLUMNS = 15;
export const ROWS = 10;
export const [WIDTH, HEIGHT] = [COLUMNS * TILE, ROWS * TILE];
export const STEP_MS = 140;

const blank = () => picture(() => {}, WIDTH, HEIGHT).getContext('2d') as Pen;

/** The tile in the view's top left corner. A sketch is too large to show whole, so it scrolls. */
export function cornerOf(plan: Floorplan, me: Body | undefined): Tile {
  if (!plan.isSketch || !me) return { x: 1, y: ROWS, z: 1 };
  return { x: me.tile.x - (COLUMNS >> 1), y: me.tile.y + (ROWS >> 1), z: me.tile.z };
}

export class Renderer {
  /** Everything that stands still, and what of it glows. */
  private readonly still = blank();
  private readonly stillGlow = blank();
  private readonly glow = blank();
  private stillKey = '';
  private readonly walks = new Map<string, { from: Tile; to: Tile; at: number }>();

  constructor(
    private readonly pen: Pen,
    private readonly plan: Floorplan,
  ) {}

  /** Draws a frame, and says whether anything is still moving. */
  draw(scene: Scene, corner: Tile, now: number): boolean {
    const { pen, glow, plan } = this;
    const key = JSON.stringify([corner, scene.lights, scene.posterHangs, plan.revision.value]);
    if (key !== this.stillKey) this.drawStill(corner, scene);
    this.stillKey = key;
    for (const layer of [pen, glow]) layer.clearRect(0, 0, WIDTH, HEIGHT);
    pen.drawImage(this.still.canvas, 0, 0);
    glow.drawImage(this.stillGlow.canvas, 0, 0);

    const place = ({ x, y }: Tile) =>
      [Math.round((x - corner.x) * TILE), Math.round((corner.y - y) * TILE)] as const;
    const puffs = plan.puffsAt(now).filter(({ tile }) => tile.z === corner.z);
    let isMoving = puffs.length > 0;
    const here = scene.players.filter(({ tile }) => tile.z === corner.z);
    for (const body of here.sort((one, other) => other.tile.y - one.tile.y)) {
      const at = this.positionOf(body, now);
      const [x, y] = place(at);
      const isWalking = at.x !== body.tile.x || at.y !== body.tile.y;
      isMoving ||= isWalking;
      this.drawBody(body, x, y - Number(isWalking));
    }
    for (const puff of puffs) drawPuff(pen, puff, place(puff.tile), now);
    if (!scene.lights) this.darken();
    return isMoving;
  }

  /** Its pictures reach past its tile, for tall hair and a taur's body. */
  private drawBody({ account, facing: [east, north] }: Body, x: number, y: number): void {
    const { pen, glow } = this;
    const dir = east ? (east > 0 ? '4' : '8') : north > 0 ? '1' : '2';
    const view = looks.value[account]?.views[dir];
    if (!view) return;
    const at = [x + (TILE - view.paint.width) / 2, y + TILE - view.paint.height] as const;
    box(pen, '#00000038', x + 9, y + 30, 14, 2);
    pen.drawImage(view.paint, ...at);
    glow.globalCompositeOperation = 'destination-out';
    glow.drawImage(view.paint, ...at);
    glow.globalCompositeOperation = 'source-over';
    glow.drawImage(view.glow, ...at);
  }

  /** Part-way between tiles during a step. In a scrolling view, steps are not smoothed. */
  private positionOf({ account, tile }: Body, now: number): Tile {
    let walk = this.walks.get(account) ?? { from: tile, to: tile, at: 0 };
    if (walk.to.x !== tile.x || walk.to.y !== tile.y) walk = { from: walk.to, to: tile, at: now };
    this.walks.set(account, walk);
    const left = this.plan.isSketch ? 0 : Math.max(1 - (now - walk.at) / STEP_MS, 0);
    const [dx, dy] = [walk.from.x - tile.x, walk.from.y - tile.y];
    return { ...tile, x: tile.x + dx * left, y: tile.y + dy * left };
  }

  private drawStill(corner: Tile, { lights, posterHangs }: Scene): void {
    const { still: pen, stillGlow: glow, plan } = this;
    const eachTile = (draw: (tile: Tile, around: Around) => void) => {
      for (let at = 0; at < COLUMNS * ROWS; at++) {
        const [column, row] = [at % COLUMNS, Math.floor(at / COLUMNS)];
        const [x, y, z] = [corner.x + column, corner.y - row, corner.z];
        for (const layer of [pen, glow]) layer.setTransform(1, 0, 0, 1, column * TILE, row * TILE);
        draw({ x, y, z }, (dx, dy) => plan.kind({ x: x + dx, y: y + dy, z }));
      }
      for (const layer of [pen, glow]) layer.resetTransform();
    };
    /** Whatever does not glow hides the glow beneath it. */
    const cover = (image: HTMLCanvasElement) => {
      pen.drawImage(image, 0, 0);
      glow.globalCompositeOperation = 'destination-out';
      glow.drawImage(image, 0, 0);
      glow.globalCompositeOperation = 'source-over';
    };
    const paint = (tile: Tile, layer: Layer) => {
      const decal = plan.decal(tile, layer);
      if (decal) cover(decal.paint);
      if (decal?.glow) glow.drawImage(decal.glow, 0, 0);
    };

    for (const layer of [pen, glow]) layer.clearRect(0, 0, WIDTH, HEIGHT);
    eachTile((tile, around) => drawGround(pen, around(0, 0), around, tile.x * 1024 + tile.y));
    eachTile((tile, around) => {
      const isUnderWall = around(0, 0) === 'floor' && around(0, 1) === 'wall';
      if (isUnderWall && tile.x % 8 === 4 && !plan.isSketch) drawLamp(pen, lights);
    });
    eachTile((tile, around) => {
      const [poster, furniture] = [plan.posterOn(tile), FURNITURE[around(0, 0)]];
      paint(tile, 'floor');
      paint(tile, 'wall');
      if (around(0, 0) === 'window') drawPane(pen, around);
      paint(tile, 'window');
      if (poster && posterHangs) cover(poster);
      paint(tile, 'poster');
      if (furniture) cover(picture((own) => furniture(own, around)));
    });
  }

  private darken(): void {
    const [pen, glow] = [this.pen, this.glow];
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
