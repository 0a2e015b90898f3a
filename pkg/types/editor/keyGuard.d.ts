/** Call it in every state of an editor's window: a shortcut with nothing to do is still kept. */
export declare function useKeyGuard(): void;
