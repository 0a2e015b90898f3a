import { useEffect } from 'react';
import { MAX_BRUSH, TOOL_FLAG } from '../generated/wire.js';
import type { Bench } from './bench.js';
import type { Easel } from './easel.js';
import { TOOLS, toolsFor } from './tools.js';

/** By names such as `B`, `Ctrl+Shift+Z` and `Escape`. One that gives false leaves the key alone. */
export type Shortcuts = Record<string, (() => unknown) | false | undefined>;

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type=range])');
}

const BY_PLACE: Record<string, string | undefined> = { BracketLeft: '[', BracketRight: ']' };

/** Held down, these would queue acts much faster than they may be sent. */
const ONCE = ['Ctrl+S', 'Delete'];

function nameOf(event: KeyboardEvent): string {
  // A layout with another alphabet keeps the keys where a US one has them.
  const isLatin = event.key <= '~';
  const key = isLatin ? event.key : (BY_PLACE[event.code] ?? event.code.replace('Key', ''));
  // Some layouts need Shift or AltGr for these.
  if (/^[[\]+=-]$/.test(key) && event.altKey === event.ctrlKey) return key;
  const held = [
    (event.ctrlKey || event.metaKey) && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...held, key.length === 1 ? key.toUpperCase() : key].filter(Boolean).join('+');
}

/**
 * Listens on the body: after the focused control, and before tgui's own listener on the document,
 * which would pass the key on to the game.
 */
export function useShortcuts(shortcuts: Shortcuts): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      // tgui's buttons claim Escape, and do nothing with it.
      const isTaken = event.defaultPrevented && event.key !== 'Escape';
      if (isTaken || !event.key) return;
      const name = nameOf(event);
      if (isTyping(event)) {
        if (name !== 'Ctrl+S' || !shortcuts[name]) return;
        // What was typed is then part of the save.
        (event.target as HTMLElement).blur();
      }
      const isPressing = event.target instanceof HTMLButtonElement && event.key === 'Enter';
      const run = !isPressing && shortcuts[name];
      if (!run) return;
      event.stopPropagation();
      if ((event.repeat && ONCE.includes(name)) || run() !== false) event.preventDefault();
    };
    document.body.addEventListener('keydown', press);
    return () => document.body.removeEventListener('keydown', press);
  });
}

/** The keys for the tools in `flags`, the brush's size and the selection. */
export function toolShortcuts(easel: Easel, flags: number): Shortcuts {
  const resize = (step: number) => () =>
    easel.set({ size: Math.max(1, Math.min(MAX_BRUSH, easel.settings.size + step)) });
  const tools = toolsFor(flags).map((tool) => [TOOLS[tool].key, () => easel.set({ tool })]);
  const selecting = easel.settings.tool === 'select';
  return {
    ...Object.fromEntries(tools),
    '-': resize(-1),
    '=': resize(1),
    '+': resize(1),
    Escape: () => easel.discard(),
    'Ctrl+V': Boolean(flags & TOOL_FLAG.select) && (() => easel.paste()),
    ...(selecting && {
      'Ctrl+C': () => easel.copy(),
      'Ctrl+Shift+C': () => easel.copy(true),
      'Ctrl+X': () => easel.cut(),
      R: () => easel.turn('clockwise'),
      'Shift+R': () => easel.turn('counterClockwise'),
      'Shift+H': () => easel.turn('mirror'),
      Enter: () => easel.land(),
    }),
  };
}

export function historyShortcuts(bench: Bench): Shortcuts {
  const redo = () => bench.travel('redo');
  return { 'Ctrl+Z': () => bench.travel('undo'), 'Ctrl+Y': redo, 'Ctrl+Shift+Z': redo };
}
