/** The open windows and their data, as tgui's backend keeps them. */
import type { Act } from 'aphelion-graffiti/windows';
import { flushSync } from 'react-dom';
import { send } from '../link.js';
import { settings } from '../settings.js';
import { Store } from '../store.js';
import type { Update } from '../wire.js';

/** How long updates pile up when they are set to merge. */
const MERGE_MS = 250;

export type OpenWindow = Update['config'] & {
  id: number;
  act: Act;
  /** With the static data merged in. */
  data: object;
  staticData: object;
};

/** Oldest first, as last rendered. */
export const windows = new Store<OpenWindow[]>([]);
/** The window in front. */
export const front = new Store(0);

const latest = new Map<number, OpenWindow>();
/** Closed here, while the station may still be sending them updates. */
const closing = new Set<number>();
let timer: number | undefined;

function render(): void {
  clearTimeout(timer);
  timer = undefined;
  flushSync(() => windows.set([...latest.values()]));
}

/** Each part merges by top-level key, and static data wins a clash. */
export function receiveUpdate(id: number, { config, data, static_data }: Update): void {
  if (closing.has(id)) return;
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
  closing.delete(id);
  latest.delete(id);
  render();
}

/** The window goes first, so that any last acts of its own are ahead of the closing. */
export function close(id: number): void {
  receiveSuspend(id);
  closing.add(id);
  send({ type: 'suspend', window_id: id });
}

export function closeAll(): void {
  closing.clear();
  latest.clear();
  render();
}

/** Brings the window of this interface to the front, if one is open. */
export function raise(name: string): void {
  const open = windows.value.find((one) => one.interface === name);
  if (open) front.set(open.id);
}
