/** Call it even while the editor is loading, so that no shortcut reaches the game then either. */
export declare function useKeyGuard(): void;
