import type { Bench } from './bench.js';
import type { Easel } from './easel.js';
import { type Shortcut } from './keys.js';
/** A command that gives false leaves the key to the browser. */
export type Shortcuts = Partial<Record<Shortcut, (() => unknown) | false>>;
/** Listens on the body: after the focused control, and before `useKeyGuard` stops the press. */
export declare function useShortcuts(shortcuts: Shortcuts): void;
/** The keys for the tools in `flags`, the brush's size and the selection. */
export declare function toolShortcuts(easel: Easel, flags: number): Shortcuts;
export declare function historyShortcuts(bench: Bench): Shortcuts;
