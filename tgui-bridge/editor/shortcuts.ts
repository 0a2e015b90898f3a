/** Binds an editor's commands to its shortcuts. */
import { useEffect } from 'react';
import { MAX_BRUSH, TOOL_FLAG } from '../generated/wire.js';
import type { Bench } from './bench.js';
import type { Easel } from './easel.js';
import { isTyping, type Shortcut, shortcutOf } from './keys.js';
import { TOOLS, toolsFor } from './tools.js';

/** A command that gives false leaves the key to the browser. */
export type Shortcuts = Partial<Record<Shortcut, (() => unknown) | false>>;

/** Held down, these would queue acts much faster than they may be sent. */
const ONCE: Shortcut[] = ['Ctrl+S', 'Delete'];

/** Listens on the body: after the focused control, and before `useKeyGuard` stops the press. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      // tgui's buttons claim Escape, and do nothing with it.
      const isTaken = event.defaultPrevented && event.key !== 'Escape';
      const name = shortcutOf(event);
      if (isTaken || !name) return;
      if (isTyping(event)) {
        if (name !== 'Ctrl+S' || !shortcuts[name]) return;
        // What was typed is then part of the save.
        (event.target as HTMLElement).blur();
      }
      const isPressing = event.target instanceof HTMLButtonElement && event.key === 'Enter';
      const run = !isPressing && shortcuts[name];
      if (!run) return;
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
