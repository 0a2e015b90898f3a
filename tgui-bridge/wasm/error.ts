import type { ErrorCode, ErrorData } from '../generated/wire.js';

/** A refused call. Match on `code`; `message` names the cause and never quotes the input. */
export class GraffitiError extends Error {
  override readonly name = 'GraffitiError';
  readonly code: ErrorCode;

  constructor({ code, message }: ErrorData, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** What to throw for `thrown`. A wasm export refuses with a plain `{code, message, cause?}`. */
export function fromWasm(thrown: unknown): unknown {
  if (thrown instanceof Error) return thrown;
  const { code, message, ...options } = thrown as ErrorData;
  return new GraffitiError({ code, message }, options);
}
