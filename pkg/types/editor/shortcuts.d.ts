import type { Bench } from './bench.js';
import type { Easel } from './easel.js';
/** By names such as `B`, `Ctrl+Shift+Z` and `Escape`. One that gives false leaves the key alone. */
export type Shortcuts = Record<string, (() => unknown) | false | undefined>;
export declare function isTyping({ target }: Event): boolean;
/**
 * Listens on the body: after the focused control, and before tgui's own listener on the document,
 * which would pass the key on to the game.
 */
export declare function useShortcuts(shortcuts: Shortcuts): void;
/** The keys for the tools in `flags`, the brush's size and the selection. */
export declare function toolShortcuts(easel: Easel, flags: number): Shortcuts;
export declare function historyShortcuts(bench: Bench): Shortcuts;
