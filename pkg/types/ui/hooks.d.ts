/** A function that never changes and calls the latest `callback`, such as each render's `act`. */
export declare function useStable<Args extends unknown[]>(callback: (...args: Args) => void): (...args: Args) => void;
/** Calls `onTimeout` once `subject` has been set, and unchanged, for `milliseconds`. */
export declare function useTimeout(subject: unknown, milliseconds: number, onTimeout: () => void): void;
