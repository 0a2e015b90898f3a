/** The table of every editor's shortcuts, and which of them a key press is. */
import { TOOL_KEYS } from './tools.js';

/** A command can be bound only to a key listed here, and `useKeyGuard` keeps all of them from the game. */
export const EDITOR_SHORTCUTS = [
  ...TOOL_KEYS,
  ...(['-', '=', '+', '[', ']', 'Delete'] as const),
  ...(['Ctrl+S', 'Ctrl+Z', 'Ctrl+Y', 'Ctrl+Shift+Z'] as const),
  ...(['Ctrl+C', 'Ctrl+Shift+C', 'Ctrl+X', 'Ctrl+V'] as const),
  ...(['R', 'Shift+R', 'Shift+H', 'Enter', 'Escape'] as const),
] as const;

export type Shortcut = (typeof EDITOR_SHORTCUTS)[number];

const KEYS_BY_CODE: Record<string, string | undefined> = { BracketLeft: '[', BracketRight: ']' };

function nameOf(event: KeyboardEvent): string {
  // A layout with another alphabet keeps the keys where a US one has them.
  const isLatin = event.key <= '~';
  const key = isLatin ? event.key : (KEYS_BY_CODE[event.code] ?? event.code.replace('Key', ''));
  // Some layouts need Shift or AltGr for these.
  if (/^[[\]+=-]$/.test(key) && event.altKey === event.ctrlKey) return key;
  const held = [
    (event.ctrlKey || event.metaKey) && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...held, key.length === 1 ? key.toUpperCase() : key].filter(Boolean).join('+');
}

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  // The browser's autofill sends presses that have no key.
  const name = event.key && nameOf(event);
  return EDITOR_SHORTCUTS.find((shortcut) => shortcut === name);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type=range])');
}
