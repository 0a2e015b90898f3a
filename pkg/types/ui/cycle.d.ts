/** The item one step on from index `at`, wrapping round. From -1, it is the first or the last. */
export declare function cycle<Item>(items: Item[], at: number, step: 1 | -1): Item | undefined;
