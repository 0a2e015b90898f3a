/** Tells its listeners that something outside React has changed. */
export declare class Signal {
    private count;
    private readonly listeners;
    readonly listen: (listener: () => void) => (() => void);
    readonly version: () => number;
    raise(): void;
}
/** Renders again whenever `signal` is raised. */
export declare function useSignal(signal: Signal): number;
