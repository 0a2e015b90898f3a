/** The typed API's wasm module: the other side of src/wasm/stateless.rs and workspace.rs. */
import { type InitOutput } from '../generated/editor.js';
/** The module, compiled on first use. */
export declare function load(): InitOutput;
/** Runs `use`, which calls the module's exports. A refusal or a panic becomes a `GraffitiError`. */
export declare function call<T>(use: () => T): T;
