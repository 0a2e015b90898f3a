/** The game's `markingSheets`: what each base marking looks like on this body, and what it excludes. */
import { useEffect, useRef } from 'react';
import { markingClashes } from '../generated/editor.js';
import { call } from '../wasm/editor.js';
import type { BodyProps } from './BodyController.js';
import type { MarkingSheets } from './data.js';

/** Milliseconds between requests while a chooser waits for the game's answer. */
const RETRY_MS = 3000;

/**
 * The `markingSheets` of the body being edited, once the game has sent them. The hook asks on first
 * use and when the body changes. BYOND can drop the act, so it asks repeatedly while `needed`.
 */
export function useMarkingSheets({ controller, data }: BodyProps, needed: boolean) {
  const { markingSheets: held, markingSheetsKey: key } = data;
  const have = held?.key;
  const askedFor = useRef<string>(null);
  useEffect(() => {
    if (!key || have === key) return;
    const ask = () => controller.sendToGame('markingSheets', { have });
    if (askedFor.current !== key) ask();
    askedFor.current = key;
    if (!needed) return;
    const timer = setInterval(ask, RETRY_MS);
    return () => clearInterval(timer);
  }, [controller, key, have, needed]);
  return held && have === key ? held : undefined;
}

/** The colour modes that follow a mutant colour, in the order of `fur`. */
const MUTANT_COLOR_MODES = ['follows_primary', 'follows_secondary', 'follows_tertiary'];
const ORDINALS = ['first', 'second', 'third'];

/** The colour that a marking starts in, and a sentence on where that comes from. */
export function startingColor({ info, fur, defaults }: MarkingSheets, name: string) {
  const mode = info[name]?.color_mode ?? '';
  const at = MUTANT_COLOR_MODES.indexOf(mode);
  if (at >= 0) return { color: fur[at], source: `Starts in the ${ORDINALS[at]} mutant colour` };
  const source = mode === 'locked' ? 'Its colour is fixed' : 'Starts in a colour of its own';
  return { color: defaults[name], source };
}

/** Whether the game recommends a marking for this body's species, or for any species. */
export function isRecommended({ info, species }: MarkingSheets, name: string): boolean {
  const ids = info[name]?.recommended_species;
  return !ids || ids.split(',').includes(species);
}

/**
 * Each offered marking that cannot join those `worn`, with the worn marking that it conflicts with.
 * Without `sheets` the exclusion groups are unknown, and only the server can refuse two of a group.
 */
export function findConflicts(offered: string[], worn: string[], sheets?: MarkingSheets) {
  const grouped = (names: string[]) =>
    names.map((name) => ({ name, group: sheets?.info[name]?.exclusion_group || null }));
  const places = call(() => markingClashes(grouped(offered), grouped(worn)));
  const pairs = offered.map((name, at) => [name, worn[places[at]]] as const);
  return new Map(pairs.filter(([, conflict]) => conflict !== undefined));
}
