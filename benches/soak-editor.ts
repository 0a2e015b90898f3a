/** A window's workspace through a very long session with the real server. Its memory must stay flat. */
import { heapSize } from 'bun:jsc';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../scripts/shell.js';
import type { Call } from '../tests/support/loader.js';
import { Round, status } from '../tests/support/round.js';
import { load } from '../tgui-bridge/wasm/editor.js';
import { GraffitiError } from '../tgui-bridge/wasm/error.js';
import { type Point, Workspace } from '../tgui-bridge/workspace.js';
import { BENCH_DIR } from './example.js';
import type { Row } from './report.js';
import { type Random, seeded, stroke, times } from './samples.js';

const FOLDER = join(BENCH_DIR, 'soak-editor');
const CKEY = 'painter';
/** Updates in each protocol. The first fifth fills the history and warms the engine. */
const UPDATES = 50_000;
/** Half-second turns whose acts reach the server together, so that several are always unanswered. */
const TURNS_A_TRIP = 6;
/** Kilobytes of growth allowed: a leak of 4 bytes an update in the wasm, or of 13 in the heap. */
const SLACK = { wasm: 160, heap: 500 };

/** One thing that a player does. There are more colours than a piece may hold, so some are refused. */
function gesture(workspace: Workspace, random: Random): void {
  const { layers, width } = workspace.state;
  const { id } = layers[random(layers.length)];
  const color = `#${(0x102030 + 0x020301 * random(70)).toString(16)}${random(8) ? '' : '80'}`;
  const point = (): Point => [random(width), random(32)];
  const roll = random(100);
  if (roll < 50) {
    const line = { points: stroke(random, 1 + random(60), width), size: 1 + random(3) };
    workspace.layerRgba(id, { stroke: { ...line, color } });
    workspace.draw(id, { ...line, color: random(4) ? color : null });
  } else if (roll < 55) workspace.fill(id, point(), color);
  else if (roll < 67) workspace.undo(1 + random(3));
  else if (roll < 72) workspace.redo();
  else if (roll < 87) {
    workspace.select(id, point(), point());
    workspace.drag([random(9) - 4, random(9) - 4]);
    workspace.release();
    workspace.turn('clockwise');
    const clip = workspace.copy(true);
    if (clip && random(2)) workspace.paste(id, clip);
    workspace.deselect();
  } else if (roll < 93) workspace.send('addColor', { color });
  else if (roll < 95) workspace.send('layerAdd');
  else if (roll < 96) workspace.send('layerRemove', { id });
  else if (roll < 97) workspace.send('layerRename', { id, name: `Ёж ${random(1e6)}` });
  else if (roll < 99) workspace.send('clear', { dir: '2', layer: id });
  else if (!random(20)) workspace.send('setWidth', { width: 96 - width, confirm: true });
}

function attempt(workspace: Workspace, random: Random): void {
  try {
    gesture(workspace, random);
  } catch (error) {
    if (!(error instanceof GraffitiError) || error.code === 'internal') throw error;
    workspace.cancelSelection();
  }
}

function kilobytes() {
  Bun.gc(true);
  return { wasm: load().memory.buffer.byteLength / 1000, heap: heapSize() / 1000 };
}

async function session(round: Round, random: Random, patches: boolean): Promise<Row[]> {
  const workspace = new Workspace(null, { patches });
  const opened = await round.canAct(CKEY, 'graffitiNew');
  const handle = opened.find(({ type }) => type === 'open_editor')?.handle;
  const event = { type: 'editor_act', ckey: CKEY, handle, status: status(CKEY) };
  let data = {};
  let received = 0;
  let warm: ReturnType<typeof kilobytes> | undefined;

  for (let trips = 0; received < UPDATES; trips++) {
    if (trips > 100 + received) throw new Failure('The server has stopped answering.');
    for (const effect of round.effects.splice(0)) {
      const update = effect.data as { graffiti?: { layers?: unknown } } | undefined;
      if (effect.type !== 'update' || !update?.graffiti?.layers) continue;
      data = { ...data, ...update };
      // tgui now and then merges the next update over one that it has not rendered.
      if (received > 0 && !random(200)) continue;
      workspace.receive(data);
      workspace.flatRgba();
      received++;
    }
    const calls = times(TURNS_A_TRIP, (): Call[] => {
      round.time += 5;
      const { acts, waiting } = workspace.flush(round.time * 100);
      // A flurry now and then makes the outbox hold, batch and merge.
      times(waiting > 10 ? 0 : random(50) ? 1 : 12, () => attempt(workspace, random));
      const events = acts.map(([action, params]) => round.eventCall({ ...event, action, params }));
      return [...events, ['graffiti_poll', `${round.time}`]];
    });
    const refusal = (await round.calls(calls.flat())).find(({ error }) => error)?.error;
    if (refusal) throw new Failure(refusal.message);
    round.took = [];
    if (received >= UPDATES / 5) warm ??= kilobytes();
  }
  const last = kilobytes();
  workspace.free();
  if ('editorPatch' in data && Boolean(data.editorPatch) !== patches)
    throw new Failure('The server spoke the other protocol.');

  const protocol = patches ? 'patches' : 'views';
  return (['wasm', 'heap'] as const).map((kind) => ({
    work: `${kind === 'wasm' ? 'wasm memory' : 'JS heap'}, ${protocol}`,
    ours: last[kind],
    beside: warm?.[kind],
    unit: 'KB',
    target: { atMost: (warm?.[kind] ?? 0) + SLACK[kind] },
  }));
}

/** Memory after the last update, beside that after a fifth of them. */
export async function editorSoakRows(seed: number): Promise<Row[]> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const round = new Round(FOLDER);
  const random = seeded(seed);
  try {
    await round.init('soak');
    await round.join(CKEY);
    // Patches need less memory, so a leak there would hide in what the views had left free.
    return [...(await session(round, random, true)), ...(await session(round, random, false))];
  } finally {
    await round.end();
  }
}
