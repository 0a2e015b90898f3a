/** This tab's settings. They outlast a reload, and the address's query can set them. */
import { Store } from './store.js';

const DEFAULTS = {
  /** Empty for the first free account. */
  account: '',
  name: '',
  /** Multiplies the length of paint jobs and finishing touches. In the game it is 1. */
  slowdown: 0.2,
  /** Added to each round trip, in milliseconds. */
  latency: 0,
  /** Whether a window's updates pile up between renders. */
  merge: false,
  /** Whether the editor asks for the patch protocol, which the DM server lacks. */
  patches: true,
};

export type Settings = typeof DEFAULTS;

function load(): Settings {
  const query = new URLSearchParams(location.search);
  // Left in the address, the query would undo later changes at each reload.
  history.replaceState(null, '', location.pathname);
  const entries = Object.entries(DEFAULTS).map(([key, fallback]) => {
    const text = query.get(key) ?? sessionStorage.getItem(key);
    if (text === null || typeof fallback === 'string') return [key, text ?? fallback];
    if (typeof fallback === 'boolean') return [key, text === '1' || text === 'true'];
    return [key, Number.isFinite(Number(text)) ? Number(text) : fallback];
  });
  return Object.fromEntries(entries);
}

export const settings = new Store(load());

export function changeSettings(change: Partial<Settings>): void {
  const next = { ...settings.value, ...change };
  for (const [key, value] of Object.entries(next)) sessionStorage.setItem(key, `${value}`);
  settings.set(next);
}
