/**
 * No input makes either wasm module panic, so each test breaks a built-in that its module relies on.
 * That is done in a process of its own, as a module cannot be trusted after a panic.
 */
import { expect, test } from 'bun:test';
import { pinned } from '../support/vectors.js';

/** Runs `code`, and returns what it logged as errors and what it threw. */
function run(code: string): { logged: string[]; thrown: string } {
  const script = `
    import * as api from 'aphelion-graffiti';
    const logged = [];
    console.error = (message) => logged.push(message);
    try {
      ${code}
    } catch (error) {
      console.log(JSON.stringify({ logged, thrown: \`\${error.name} \${error.code}\` }));
    }`;
  return JSON.parse(`${Bun.spawnSync([process.execPath, '-e', script]).stdout}`);
}

test("a panic in the typed API's module reaches console.error with its message", () => {
  const { logged, thrown } = run(`
    JSON.parse = () => { throw new Error('broken'); };
    api.parsePiece(${JSON.stringify(JSON.stringify(pinned))});`);
  expect(logged).toHaveLength(1);
  expect(logged[0]).toMatch(
    /^panicked at src\/wasm\/convert\.rs:\d+:\d+:\nserde writes valid JSON/,
  );
  expect(thrown).toBe('GraffitiError internal');
});

test("a panic in the drop-ins' module reaches console.error with its message", () => {
  const { logged, thrown } = run(`
    TextEncoder.prototype.encodeInto = () => ({ read: 1e9, written: 1e9 });
    api.artToRgba({ w: 32, pal: '', grid: '', glow: '' });`);
  expect(logged).toHaveLength(1);
  expect(logged[0]).toMatch(
    /^panicked at src\/wasm\/core\.rs:\d+:\d+:\nrange end index 1000000000/,
  );
  expect(thrown).toStartWith('RuntimeError');
});
