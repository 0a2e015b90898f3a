/** The only keys that a command can be bound to. `useKeyGuard` keeps all of them from the game. */
export declare const EDITOR_SHORTCUTS: readonly [...("M" | "B" | "E" | "L" | "U" | "O" | "G" | "K" | "I")[], "-", "=", "+", "[", "]", "Delete", "Ctrl+S", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+C", "Ctrl+Shift+C", "Ctrl+X", "Ctrl+V", "R", "Shift+R", "Shift+H", "Enter", "Escape"];
export type Shortcut = (typeof EDITOR_SHORTCUTS)[number];
export declare function shortcutOf(event: KeyboardEvent): Shortcut | undefined;
export declare function isTyping({ target }: Event): boolean;
