/** The open windows and their data, as tgui's backend keeps them. */
import type { Act } from 'aphelion-graffiti/windows';
import { flushSync } from 'react-dom';
import { send } from '../common/connection.js';
import { settings } from '../common/settings.js';
import { Store } from '../common/store.js';
import type { WindowConfig, WindowUpdate } from '../common/wire.js';

/** How long updates pile up when they are set to merge. */
const MERGE_MS = 250;

export type OpenWindow = WindowConfig & {
  id: number;
  act: Act;
  /** The data, with the static data merged in. */
  data: object;
  staticData: object;
};

/** The open windows, oldest first, as last rendered. */
export const windows = new Store<OpenWindow[]>([]);
/** The id of the window in front. */
export const front = new Store(0);

/** The windows with every update applied, including updates not yet rendered. */
const latest = new Map<number, OpenWindow>();
/** Windows that the player has closed. The station may still be sending them updates. */
const closedByPlayer = new Set<number>();
let timer: number | undefined;

function render(): void {
  clearTimeout(timer);
  timer = undefined;
  flushSync(() => windows.set([...latest.values()]));
}

/** As in tgui, data merges by top-level key, and static data wins a clash. */
export function receiveUpdate(id: number, { config, data, static_data }: WindowUpdate): void {
  if (closedByPlayer.has(id)) return;
  const old = latest.get(id);
  const act: Act =
    old?.act ??
    ((action, payload = {}) => send({ type: `act/${action}` as const, window_id: id, payload }));
  const staticData = { ...old?.staticData, ...static_data };
  latest.set(id, {
    ...config,
    id,
    act,
    staticData,
    data: { ...old?.data, ...data, ...staticData },
  });
  if (!old) front.set(id);
  if (settings.value.merge && old) timer ??= window.setTimeout(render, MERGE_MS);
  else render();
}

export function receiveSuspend(id: number): void {
  closedByPlayer.delete(id);
  latest.delete(id);
  render();
}

/** Unmounts the window first, so that the station gets its last acts before it hears of the close. */
export function close(id: number): void {
  receiveSuspend(id);
  closedByPlayer.add(id);
  send({ type: 'suspend', window_id: id });
}

export function closeAll(): void {
  closedByPlayer.clear();
  latest.clear();
  render();
}

/** Brings the window of this interface to the front, if one is open. */
export function raise(name: string): void {
  const open = windows.value.find((one) => one.interface === name);
  if (open) front.set(open.id);
}
