/** This tab's player and connection. They outlast a reload, and the address's query sets them. */
import { Store } from './store.js';

const DEFAULTS = {
  /** Empty for the first that is free. */
  account: '',
  name: '',
  /** What the time of a paint job or of the finishing touches is multiplied by. The game's is 1. */
  slowdown: 0.2,
  /** Added to each round trip, in milliseconds. */
  latency: 0,
  /** Whether a window's updates pile up between renders. */
  merge: false,
  /** Whether the editor asks for our protocol, which the DM server lacks. */
  patches: true,
};

export type Settings = typeof DEFAULTS;

function load(): Settings {
  const query = new URLSearchParams(location.search);
  // Left in the address, the query would undo later changes at each reload.
  history.replaceState(null, '', location.pathname);
  const entries = Object.entries(DEFAULTS).map(([key, standard]) => {
    const text = query.get(key) ?? sessionStorage.getItem(key);
    if (text === null || typeof standard === 'string') return [key, text ?? standard];
    if (typeof standard === 'boolean') return [key, text === '1' || text === 'true'];
    return [key, Number.isFinite(Number(text)) ? Number(text) : standard];
  });
  return Object.fromEntries(entries);
}

export const settings = new Store(load());

export function changeSettings(change: Partial<Settings>): void {
  const next = { ...settings.value, ...change };
  for (const [key, value] of Object.entries(next)) sessionStorage.setItem(key, `${value}`);
  settings.set(next);
}
