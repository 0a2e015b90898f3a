/** The typed API's wasm module: the other side of src/wasm/stateless.rs and workspace.rs. */

import { type InitOutput, initSync } from '../generated/editor.js';
import { base64 } from '../generated/editorBytes.js';
import { compile } from './compile.js';
import { fromWasm, GraffitiError } from './error.js';

let loaded: InitOutput | undefined;

/** The module, compiled on first use. */
export function load(): InitOutput {
  loaded ??= initSync({ module: compile(base64()) });
  return loaded;
}

/** Runs `use`, which calls the module's exports. A refusal or a panic becomes a `GraffitiError`. */
export function call<T>(use: () => T): T {
  load();
  try {
    return use();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw fromWasm(cause);
    // A panic ends in a trap. The panic hook has already logged its message.
    const message = 'the graffiti library hit a bug';
    throw new GraffitiError({ code: 'internal', message }, { cause });
  }
}
