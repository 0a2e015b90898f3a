/** The module's memory as it is now. The next call may replace it. */
export declare function memory(): ArrayBuffer;
/** Text as an argument. Rust refuses one past its limit, so no more than that is copied over. */
export declare function text(value: string): string;
/** A plain value as an argument. */
export declare function json(value: unknown): string;
/** Runs `use` once the module is compiled. A Rust panic is a trap, and leaves as a refusal. */
export declare function guarded<T>(use: () => T): T;
/** The result in an export's reply. */
export declare function call<T>(ask: () => string): T;
