import type { ErrorCode, ErrorData } from '../generated/wire.js';
/** A refused call. Match on `code`; `message` names the cause and never quotes the input. */
export declare class GraffitiError extends Error {
    readonly name = "GraffitiError";
    readonly code: ErrorCode;
    constructor({ code, message }: ErrorData, options?: {
        cause?: unknown;
    });
}
/** What to throw for `thrown`. A wasm export refuses with a plain `{code, message, cause?}`. */
export declare function fromWasm(thrown: unknown): unknown;
