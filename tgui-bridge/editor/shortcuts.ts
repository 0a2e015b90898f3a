/** Binds an editor's commands to its shortcuts. */
import { useEffect } from 'react';
import { clamp } from 'tgui-core/math';
import { MAX_BRUSH, TOOL_FLAG } from '../generated/wire.js';
import type { EditorController } from './EditorController.js';
import { isTyping, type Shortcut, shortcutOf } from './keys.js';
import { TOOLS, toolsFor } from './tools.js';

/** A command that returns false leaves the key to the browser. */
type Shortcuts = Partial<Record<Shortcut, (() => unknown) | false>>;

/** Shortcuts that ignore key repeat, which would queue acts faster than they may be sent. */
const NO_REPEAT: Shortcut[] = ['Ctrl+S', 'Delete'];

/** Listens on `<body>`: after the focused control, and before `useKeyGuard` stops the press. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      // tgui's buttons prevent Escape's default, although they do nothing with the key.
      const isTaken = event.defaultPrevented && event.key !== 'Escape';
      const name = shortcutOf(event);
      if (isTaken || !name) return;
      if (isTyping(event)) {
        if (name !== 'Ctrl+S' || !shortcuts[name]) return;
        // Blurring commits the typed text, so that the save includes it.
        (event.target as HTMLElement).blur();
      }
      const isPressing = event.target instanceof HTMLButtonElement && event.key === 'Enter';
      const run = !isPressing && shortcuts[name];
      if (!run) return;
      if ((event.repeat && NO_REPEAT.includes(name)) || run() !== false) event.preventDefault();
    };
    document.body.addEventListener('keydown', press);
    return () => document.body.removeEventListener('keydown', press);
  });
}

/** The keys for the tools that the server allows, the brush's size and the selection. */
export function toolShortcuts({ tools, client }: EditorController): Shortcuts {
  const flags = client.state.tools;
  const resize = (step: number) => () =>
    tools.set({ size: clamp(tools.settings.size + step, 1, MAX_BRUSH) });
  const toolKeys = toolsFor(flags).map((tool) => [TOOLS[tool].key, () => tools.set({ tool })]);
  const selecting = tools.settings.tool === 'select';
  return {
    ...Object.fromEntries(toolKeys),
    '-': resize(-1),
    '=': resize(1),
    '+': resize(1),
    Escape: () => tools.discard(),
    'Ctrl+V': Boolean(flags & TOOL_FLAG.select) && (() => tools.paste()),
    ...(selecting && {
      'Ctrl+C': () => tools.copy(),
      'Ctrl+Shift+C': () => tools.copy(true),
      'Ctrl+X': () => tools.cut(),
      R: () => tools.turn('clockwise'),
      'Shift+R': () => tools.turn('counterClockwise'),
      'Shift+H': () => tools.turn('mirror'),
      Enter: () => tools.commit(),
    }),
  };
}

export function historyShortcuts(controller: EditorController): Shortcuts {
  const redo = () => controller.stepHistory('redo');
  return { 'Ctrl+Z': () => controller.stepHistory('undo'), 'Ctrl+Y': redo, 'Ctrl+Shift+Z': redo };
}
