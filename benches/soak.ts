/** A twelve-hour round through the native library, in which memory must stop growing. */
import { readFileSync } from 'node:fs';
import { Failure } from '../scripts/shell.js';
import { catalogue, character, figure } from '../tests/support/hair.js';
import { type Effect, type Round, status, type Tile } from '../tests/support/round.js';
import { printTable, type Row } from './report.js';
import { brushStroke, pencil, start } from './round.js';
import { type Random, samplePiece, seeded, times } from './samples.js';

const HOURS = 12;
const PLAYERS = 100;
/** In each turn some players paint, others do their hair, and a few leave and are replaced. */
const TURNS_AN_HOUR = 15;
const PAINTERS = 50;
const STYLISTS = 5;
const LEAVERS = 7;
const WASHES = 4;
/** More than the map has placements, so that an eviction is seen as a wall going bare. */
const WALLS = 4500;
/** Once the map is at its caps, memory's peak in this many first and last hours is compared. */
const COMPARED_HOURS = 3;
/** How much higher the later peak may be. */
const SLACK_KB = 1000;

class Crowd {
  /** In the order that they joined. */
  readonly players: string[] = [];
  /** How often each thing was seen to happen, so that a script that idles cannot pass. */
  readonly counts = { joins: 0, saves: 0, sprays: 0, washes: 0, evictions: 0, hairstyles: 0 };
  private readonly masks: string[];
  private readonly colors: string[];
  private walls = 0;

  constructor(
    private readonly round: Round,
    private readonly random: Random,
  ) {
    this.masks = times(500, () => brushStroke(random, 32));
    this.colors = samplePiece(random, 'typical').palette;
  }

  async join(): Promise<void> {
    const ckey = `player${this.counts.joins++}`;
    await this.round.join(ckey);
    await this.round.send({ type: 'slot_selected', ckey, slot: character.slot });
    this.players.push(ckey);
  }

  async turn(): Promise<void> {
    const { round } = this;
    const painters = this.some(PAINTERS);
    await this.paint(painters);
    await this.spray(painters);
    const washed = round.effects.length;
    for (const _ of times(WASHES, Number)) {
      const spot = { tile: wall(this.random(WALLS)), surface: 'wall' };
      this.counts.washes += (await round.send({ type: 'cleaned', spot })).filter(isBared).length;
    }
    this.counts.evictions += round.effects.slice(0, washed).filter(isBared).length;
    for (const ckey of this.some(STYLISTS)) await this.style(ckey);
    for (const ckey of this.players.splice(0, LEAVERS)) {
      // Each player leaves with an editor open.
      await round.canAct(ckey, 'graffitiNew');
      await round.send({ type: 'disconnected', ckey }, { type: 'can_deleted', can: `can-${ckey}` });
      await this.join();
    }
    const trouble = round.effects.find(
      ({ type, text }) => type === 'log' && /could not/.test(`${text}`),
    );
    if (trouble) throw new Failure(`${trouble.text}`);
    round.effects = [];
    round.took = [];
  }

  private some(count: number): string[] {
    const rest = [...this.players];
    return times(count, () => rest.splice(this.random(rest.length), 1)[0]);
  }

  private pick<T>(items: T[]): T {
    return items[this.random(items.length)];
  }

  private nextWall(): Tile {
    return wall(this.walls++ % WALLS);
  }

  private async pass(seconds: number): Promise<void> {
    this.round.time += seconds * 10;
    await this.round.tick();
  }

  /** Everyone paints freehand at once, and saves the piece to their library. */
  private async paint(painters: string[]): Promise<void> {
    const { round } = this;
    const sessions = [];
    for (const ckey of painters)
      sessions.push({ ckey, ...(await round.freehand(ckey, this.nextWall())) });
    const stroke = () => pencil(1, this.pick(this.colors), this.pick(this.masks));
    for (const _ of times(3, Number)) {
      const strokes = sessions.flatMap(({ act }) =>
        times(3, () => act('spriteEditorCommand', stroke())),
      );
      await round.send(...strokes);
      await this.pass(2);
    }
    await round.send(...sessions.map(({ act }) => act('save')));
    const saved = new Set<unknown>();
    await round.until(() => {
      for (const { ckey, data } of round.effects)
        if ((data as { graffiti?: { pieceId?: string } })?.graffiti?.pieceId) saved.add(ckey);
      return saved.size === painters.length;
    });
    this.counts.saves += saved.size;
    for (const { ckey, handle } of sessions) await this.close(ckey, handle);
    await this.pass(5);
  }

  private async spray(painters: string[]): Promise<void> {
    const { round } = this;
    const jobs: Effect[] = [];
    for (const ckey of painters) {
      await round.canAct(ckey, 'graffitiArm', { id: 'g1' });
      jobs.push(...ofType(await round.click(ckey, this.nextWall()), 'start_action'));
    }
    for (const _ of times(2, Number)) await this.pass(5);
    for (const { ckey, handle } of jobs) {
      const end = { type: 'action_ended', ckey, handle, completed: 1, status: status(`${ckey}`) };
      this.counts.sprays += ofType(await round.send(end), 'credit').length;
    }
    await this.pass(5);
  }

  private async style(ckey: string): Promise<void> {
    const { round } = this;
    const next = async (type: string) => {
      const find = () => ofType(round.effects, type).find((effect) => effect.ckey === ckey);
      await round.until(find);
      return find();
    };
    const editor = { target: 'hair', zone: null, character, swatches: [] };
    await round.send({ type: 'setup_opened', ckey, ...editor });
    const handle = (await next('dress'))?.handle;
    await round.send({ type: 'dressed', handle, figure });
    for (const _ of times(5, Number)) {
      const { command, transaction } = pencil(1, '#6a3c1eff', this.pick(this.masks));
      const type = this.random(2) ? 'pencil' : 'eraser';
      const params = { command, transaction: { ...transaction, type, layerId: 'hair' } };
      await round.send({ type: 'body_act', ckey, handle, action: 'spriteEditorCommand', params });
    }
    await round.send({ type: 'save_drafts', ckey });
    await next('drafts_saved');
    this.counts.hairstyles += ofType(round.effects, 'publish').filter(
      (it) => it.ckey === ckey,
    ).length;
    await this.close(ckey, handle);
  }

  private close(ckey: string, handle: unknown): Promise<Effect[]> {
    return this.round.send({ type: 'window_closed', ckey, window: { type: 'editor', handle } });
  }
}

function wall(number: number): Tile {
  return { x: 2 + 3 * (number % 60), y: 1 + Math.floor(number / 60), z: 2 };
}

function ofType(effects: Effect[], wanted: string): Effect[] {
  return effects.filter(({ type }) => type === wanted);
}

function isBared({ type, icon }: Effect): boolean {
  return type === 'show' && !icon;
}

/** Leaves out the native library's code pages, which the kernel may drop and read again at will. */
function residentKilobytes(round: Round): number {
  return (
    Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${round.pid}/status`, 'utf8'))?.[1]) * 1.024
  );
}

export async function soak(seed: number): Promise<void> {
  const round = await start({}, { bodies: { saves: 'data/player_saves', catalogue } });
  const crowd = new Crowd(round, seeded(seed));
  const rows: Row[] = [];
  const atCaps: number[] = [];
  try {
    while (crowd.players.length < PLAYERS) await crowd.join();
    const began = round.time;
    for (let turn = 1; turn <= HOURS * TURNS_AN_HOUR; turn++) {
      await crowd.turn();
      round.time = Math.max(round.time, began + (turn * 36_000) / TURNS_AN_HOUR);
      if (turn % TURNS_AN_HOUR) continue;
      const ours = residentKilobytes(round);
      const isFull = crowd.counts.evictions > 0;
      const work = `hour ${turn / TURNS_AN_HOUR}${isFull ? ", at the map's caps" : ''}`;
      rows.push({ work, ours, unit: 'KB' });
      if (isFull) atCaps.push(ours);
    }
    await round.shutdown();
  } finally {
    await round.end();
  }
  const counts = Object.entries(crowd.counts);
  const growth =
    Math.max(...atCaps.slice(-COMPARED_HOURS)) - Math.max(...atCaps.slice(0, COMPARED_HOURS));
  rows.push({ work: 'growth at the caps', ours: growth, unit: 'KB', target: { atMost: SLACK_KB } });
  printTable({ title: `Resident memory in a round of ${PLAYERS} players, 32-bit`, rows });
  console.log(`\n${counts.map(([what, count]) => `${count} ${what}`).join(', ')}`);
  if (counts.some(([, count]) => count < PLAYERS) || atCaps.length < 2 * COMPARED_HOURS)
    throw new Failure('The round did too little to show anything.');
  if (!(growth <= SLACK_KB)) throw new Failure("Memory went on growing at the map's caps.");
}
