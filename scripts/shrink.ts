/** Optimising a wasm module for shipping. */
import binaryen from 'binaryen';
import { Failure } from './shell.js';

/**
 * The standard library's ways into a panic, none of which returns. Each ends in a trap that drops
 * its message, so trapping at once behaves the same, and leaves the formatting unused.
 */
const PANICS =
  /^(core|alloc)(\[\w+\])?::(panicking::|.*(_failed|_fail|_fail_rt|capacity_overflow|handle_error|handle_alloc_error)(::|$))/;

// Binaryen's declarations put this on a module, but it is the package's.
const { setBody } = (binaryen as unknown as binaryen.Module).Function;
const { Features } = binaryen;
/** What Rust's target uses, and SIMD. */
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SIMD128 |
  Features.SignExt;

/** `wasm` must still have its function names. The result has none. */
export function shrink(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  for (let at = 0; at < module.getNumFunctions(); at++) {
    const found = module.getFunctionByIndex(at);
    if (PANICS.test(binaryen.getFunctionInfo(found).name)) setBody(found, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  // The first kilobyte is the far end of Rust's stack, which only an overflow reaches.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  if (!module.validate()) throw new Failure('The optimised wasm is not valid.');
  return module.emitBinary();
}
