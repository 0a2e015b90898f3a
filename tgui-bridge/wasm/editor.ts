/** The typed API's module: the other side of src/wasm/editor.rs. */
import { GraffitiError, type Refusal } from '../error.js';
import { type InitOutput, initSync } from '../generated/editor.js';
import { base64 } from '../generated/editorBytes.js';
import { MAX_ARGUMENT_BYTES } from '../generated/wire.js';
import { compile } from './compile.js';

let loaded: InitOutput | undefined;

function load(): InitOutput {
  loaded ??= initSync({ module: compile(base64()) });
  return loaded;
}

/** The module's memory as it is now. The next call may replace it. */
export function memory(): ArrayBuffer {
  return load().memory.buffer;
}

/** Text as an argument. Rust refuses one past its limit, so no more than that is copied over. */
export function text(value: string): string {
  if (typeof value !== 'string') {
    throw new GraffitiError({ code: 'bad_argument', message: 'the argument must be text' });
  }
  return value.slice(0, MAX_ARGUMENT_BYTES + 1);
}

/** A plain value as an argument. */
export function json(value: unknown): string {
  try {
    return text(JSON.stringify(value) ?? 'null');
  } catch (cause) {
    const message = 'the argument must be plain data, with no cycles';
    throw new GraffitiError({ code: 'bad_argument', message }, { cause });
  }
}

/** Runs `use` once the module is compiled. A Rust panic is a trap, and leaves as a refusal. */
export function guarded<T>(use: () => T): T {
  load();
  try {
    return use();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    const message = 'the graffiti library hit a bug';
    throw new GraffitiError({ code: 'internal', message }, { cause });
  }
}

/** The result in an export's reply. */
export function call<T>(ask: () => string): T {
  const reply: { ok: T } | { error: Refusal } = JSON.parse(guarded(ask));
  if ('error' in reply) throw new GraffitiError(reply.error);
  return reply.ok;
}
