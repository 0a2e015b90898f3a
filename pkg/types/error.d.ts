import type { ErrorCode } from './generated/wire.js';
export type Refusal = {
    code: ErrorCode;
    message: string;
};
/** A refusal. Match on `code`; `message` names the cause and never quotes the input. */
export declare class GraffitiError extends Error {
    readonly name = "GraffitiError";
    readonly code: ErrorCode;
    constructor({ code, message }: Refusal, options?: {
        cause?: unknown;
    });
}
