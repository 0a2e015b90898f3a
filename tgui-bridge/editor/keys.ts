/** The editors' shortcuts, and how a key press is matched to one. */
import { TOOL_KEYS } from './tools.js';

/** The only keys that a command can be bound to. `useKeyGuard` keeps all of them from the game. */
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
  // On a layout with another alphabet, a key is named for its place on a US keyboard.
  const isLatin = event.key <= '~';
  const key = isLatin ? event.key : (KEYS_BY_CODE[event.code] ?? event.code.replace('Key', ''));
  // Some layouts need Shift or AltGr to type these symbols, so those modifiers are ignored.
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
