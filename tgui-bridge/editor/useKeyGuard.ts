/**
 * Stops an editor's shortcuts from reaching the game.
 *
 * tgui listens on the document, and passes presses and releases to the game without their
 * modifiers, so Ctrl+S would be a step south. It also runs the key's BYOND macro on both press and
 * release. A key therefore belongs to either the editor or the game from its first press to its
 * release, even if the editor opens or closes in between.
 */
import { useLayoutEffect } from 'react';
import { canStealFocus } from 'tgui-core/events';
import { isTyping, type Shortcut, shortcutOf } from './keys.js';

let openEditors = 0;
/** The keys, by `code`, that are down and whose first press did not reach the game. */
const blockedKeys = new Set<string>();

/** Whether the browser's own action for a shortcut, such as saving the page, must be prevented. */
function needsPreventDefault(shortcut: Shortcut, event: KeyboardEvent): boolean {
  if (isTyping(event)) return shortcut === 'Ctrl+S';
  return shortcut.startsWith('Ctrl+') && shortcut !== 'Ctrl+C' && shortcut !== 'Ctrl+V';
}

function isInDialog({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest('dialog') !== null;
}

/** Runs before any other listener, as a dialog stops a press before `filterPress` sees it. */
function notePress(event: KeyboardEvent): void {
  // The browser would otherwise offer to save the page.
  if (openEditors > 0 && shortcutOf(event) === 'Ctrl+S' && isInDialog(event))
    event.preventDefault();
  if (event.repeat) return;
  if (openEditors > 0) blockedKeys.add(event.code);
  else blockedKeys.delete(event.code);
}

function filterPress(event: KeyboardEvent): void {
  const shortcut = openEditors > 0 ? shortcutOf(event) : undefined;
  if (shortcut && needsPreventDefault(shortcut, event)) event.preventDefault();
  const tguiIgnoresIt = event.defaultPrevented || canStealFocus(event.target as HTMLElement);
  if (shortcut || (event.repeat && blockedKeys.has(event.code))) event.stopPropagation();
  else if (!tguiIgnoresIt) blockedKeys.delete(event.code);
}

function filterRelease(event: KeyboardEvent): void {
  if (blockedKeys.delete(event.code)) event.stopPropagation();
}

/** A window without the focus hears no releases. */
function forgetKeys(): void {
  blockedKeys.clear();
}

/** Call it even while the editor is loading, so that no shortcut reaches the game then either. */
export function useKeyGuard(): void {
  useLayoutEffect(() => {
    // These are never removed, as a key can be released after its editor has closed. Adding a
    // listener again does nothing. The root element is the last stop before tgui's document.
    window.addEventListener('keydown', notePress, true);
    window.addEventListener('blur', forgetKeys);
    document.documentElement.addEventListener('keydown', filterPress);
    document.documentElement.addEventListener('keyup', filterRelease);
    openEditors += 1;
    return () => {
      openEditors -= 1;
    };
  }, []);
}
