/** A host for tests and benchmarks. It drives the native library through a running loader. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Call, encodeCalls, LIBRARY, loaderCommand } from './loader.js';

export type Effect = { type: string; [field: string]: unknown };
export type HostEvent = { type: string; [field: string]: unknown };
export type Tile = { x: number; y: number; z: number };
type Reply = {
  ok?: { round?: string; effects?: Effect[]; next?: number | null; threads?: number };
  error?: { code: string; message: string };
};

export function painter(ckey: string) {
  return { ckey, name: `Zoë <${ckey}>`, tagger: 0, slowdown: 1, swatches: [] };
}

export function can(ckey: string) {
  return { id: `can-${ckey}`, held: 1, capped: 0, charges: 100 };
}

export function status(ckey: string) {
  return { can: can(ckey), incapacitated: 0, adjacent: 1 };
}

/** Describes a tile as a wall, in the area that `mapText` gives that tile. */
export function turf(tile: Tile) {
  const area = `/area/station/hallway/primary/deck${(tile.x - 1 + 200 * (tile.y - 1)) % 40}`;
  return { tile, area, station_area: 1, ground: 'wall', pane: null };
}

/** One loader process, and the round that the server inside it is running. */
export class Round {
  /** `world.time`, in deciseconds. */
  time = 1000;
  /** The round's id from `graffiti_init`, which every event must carry. */
  token = '';
  /** Every effect so far. A caller may empty the list. */
  effects: Effect[] = [];
  /** The microseconds that each call so far took. A caller may empty the list. */
  took: number[] = [];
  private readonly loader;
  private readonly lines;

  constructor(folder: string, library: string = LIBRARY) {
    this.loader = spawn(...loaderCommand(library, 'timed'), {
      cwd: folder,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    this.lines = createInterface({ input: this.loader.stdout })[Symbol.asyncIterator]();
  }

  get pid(): number | undefined {
    return this.loader.pid;
  }

  async calls(calls: Call[]): Promise<Reply[]> {
    this.loader.stdin.write(encodeCalls(calls));
    const replies: Reply[] = [];
    for (const _ of calls) {
      const { value: line, done } = await this.lines.next();
      if (done) throw new Error('The loader died.');
      const reply: Reply = JSON.parse(line.slice(line.indexOf(' ')));
      this.took.push(Number.parseInt(line, 10) / 1000);
      this.effects.push(...(reply.ok?.effects ?? []));
      replies.push(reply);
    }
    return replies;
  }

  private async expectOk(calls: Call[]) {
    return (await this.calls(calls)).map(({ ok, error }) => {
      if (!ok) throw new Error(error?.message);
      return ok;
    });
  }

  async threads(): Promise<number | undefined> {
    return (await this.expectOk([['threads']]))[0].threads;
  }

  /** Starts the server with a map called `name`, and any other `parts` of a configuration. */
  init(name: string, parts: object = {}): Promise<void> {
    return this.start({ map: { name, custom: 0, levels: [2] }, ...parts });
  }

  /** Starts the server with a `map`, with `bodies`, or with both. */
  async start(parts: object): Promise<void> {
    const config = { data: 'data/graffiti', ...parts };
    this.token = (await this.expectOk([['graffiti_init', JSON.stringify(config)]]))[0].round ?? '';
  }

  async shutdown(): Promise<void> {
    await this.expectOk([['graffiti_shutdown']]);
  }

  eventCall(event: HostEvent): Call {
    return [
      'graffiti_handle',
      JSON.stringify({ ...event, round: this.token, time: `${this.time}` }),
    ];
  }

  async send(...events: HostEvent[]): Promise<Effect[]> {
    return (await this.expectOk(events.map((event) => this.eventCall(event)))).flatMap(
      (ok) => ok.effects ?? [],
    );
  }

  /** One game tick: polls while there is work, and describes the tiles that the server asks about. */
  async tick(): Promise<void> {
    this.time += 0.5;
    for (let next: number | null | undefined = 0; next === 0; ) {
      const [ok] = await this.expectOk([['graffiti_poll', `${this.time}`]]);
      next = ok.next;
      for (const { tiles } of ok.effects?.filter(({ type }) => type === 'describe') ?? []) {
        await this.send({ type: 'described', turfs: (tiles as Tile[]).map(turf) });
      }
    }
  }

  async wait(seconds: number): Promise<void> {
    for (let ticks = 0; ticks < seconds * 20; ticks++) await this.tick();
  }

  /** Ticks until `isDone`, sleeping between ticks so that the store's thread can work. */
  async until(isDone: () => unknown): Promise<void> {
    for (let tries = 0; !(await isDone()); tries++) {
      if (tries === 2000) throw new Error(`Never happened: ${isDone}`);
      await Bun.sleep(5);
      await this.tick();
    }
  }

  canAct(ckey: string, action: string, params: object = {}): Promise<Effect[]> {
    return this.send({ type: 'can_act', painter: painter(ckey), can: can(ckey), action, params });
  }

  /** Connects a player, and waits for their library. */
  async join(ckey: string): Promise<void> {
    await this.send({ type: 'connected', ckey });
    await this.until(
      async () => (await this.canAct(ckey, 'graffitiTab', { tab: 'graffiti' }))[0].static_data,
    );
  }

  click(ckey: string, tile: Tile, poster: object | null = null): Promise<Effect[]> {
    const turfs = [-1, 0, 1].map((east) => turf({ ...tile, x: tile.x + east }));
    const target = { tile, name: 'wall', adjacent: 1, adjacent_west: 1, turfs, poster };
    return this.send({ type: 'clicked', painter: painter(ckey), can: can(ckey), target });
  }

  /** Opens a freehand session. Returns its handle, and a function that builds its acts. */
  async freehand(ckey: string, tile: Tile, poster: object | null = null) {
    await this.canAct(ckey, 'graffitiFreehand');
    const effects = await this.click(ckey, tile, poster);
    const handle = effects.find(({ type }) => type === 'open_editor')?.handle;
    if (!handle) throw new Error(`No editor opened: ${JSON.stringify(effects)}`);
    const act = (action: string, params: object = {}): HostEvent => ({
      type: 'editor_act',
      ckey,
      handle,
      status: status(ckey),
      action,
      params,
    });
    return { handle, act };
  }

  /** Ends the process as a crash does. */
  async kill(): Promise<void> {
    this.loader.kill('SIGKILL');
    await once(this.loader, 'close');
  }

  async end(): Promise<void> {
    this.loader.stdin.end();
    await once(this.loader, 'exit');
  }
}
