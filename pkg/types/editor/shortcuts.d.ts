import type { EditorController } from './EditorController.js';
import { type Shortcut } from './keys.js';
/** A command that returns false leaves the key to the browser. */
type Shortcuts = Partial<Record<Shortcut, (() => unknown) | false>>;
/** Listens on `<body>`: after the focused control, and before `useKeyGuard` stops the press. */
export declare function useShortcuts(shortcuts: Shortcuts): void;
/** The keys for the tools that the server allows, the brush's size and the selection. */
export declare function toolShortcuts({ tools, client }: EditorController): Shortcuts;
export declare function historyShortcuts(controller: EditorController): Shortcuts;
export {};
