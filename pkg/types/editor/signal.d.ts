/** Tells its listeners that something outside React has changed. */
export declare class Signal {
    private count;
    private readonly listeners;
    readonly listen: (listener: () => void) => (() => void);
    readonly version: () => number;
    emit(): void;
}
/** Renders the component again whenever `signal` is emitted. */
export declare function useSignal(signal: Signal): number;
