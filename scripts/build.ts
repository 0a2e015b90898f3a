/** `npm run build`: the npm payload in pkg/. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json';
import { buildLibrary, TARGET_DIR } from './library.js';
import { crateNotices, NOTICES, notice } from './notices.js';
import { rustForWasm, WASM } from './setup/rust.js';
import { type Env, main, ROOT, requiredOutput, run } from './shell.js';
import { PKG, STAMP, sourceHash } from './stamp.js';

const BRIDGE = join(ROOT, 'tgui-bridge');
const GENERATED = join(BRIDGE, 'generated');
const ENTRIES = ['index', 'graffitiCodec', 'canvas', 'strokeMask', 'windows/windows'];

/** The features that Rust's wasm target uses, and SIMD. */
const WASM_FEATURES = [
  'bulk-memory',
  'bulk-memory-opt',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
  'simd',
];
const WASM_OPT = [
  // The first kilobyte is the far end of Rust's stack, which only an overflow reaches.
  '--low-memory-unused',
  '-Os',
  '--strip-debug',
  '--strip-producers',
  ...WASM_FEATURES.map((name) => `--enable-${name}`),
];

/** Builds one wasm module, its glue, and a TypeScript module that holds it as base64. */
function generateModule(name: string, env: Env): void {
  const built = join(buildLibrary(WASM, `wasm-${name}`, env), 'aphelion_graffiti.wasm');
  const glue = ['--target', 'web', '--omit-default-module-path', '--out-name', name];
  run(['wasm-bindgen', built, '--out-dir', GENERATED, ...glue], env);
  const wasm = join(GENERATED, `${name}_bg.wasm`);
  run(['wasm-opt', ...WASM_OPT, wasm, '-o', wasm]);
  // An engine skips over text inside a function on import, and twice as fast if it is in parts.
  const parts = JSON.stringify(
    readFileSync(wasm)
      .toBase64()
      .match(/.{1,16400}/g),
  );
  const source = `export function base64(): string[] { return ${parts}; }\n`;
  writeFileSync(join(GENERATED, `${name}Bytes.ts`), source);
}

function generateTypes(env: Env): void {
  const typegen = ['cargo', 'run', '--quiet', '--locked', '--example', 'typegen'];
  const features = ['--no-default-features', '--features', 'typescript'];
  const command = [...typegen, ...features, '--target-dir', join(TARGET_DIR, 'typegen')];
  const source = requiredOutput(command, env);
  writeFileSync(join(GENERATED, 'wire.ts'), `${source}\n`);
  // The station's types are committed, so that its page builds with no Rust step first.
  const station = requiredOutput([...command, '--', 'station'], env);
  writeFileSync(join(ROOT, 'www/station/common/wire.generated.ts'), `${station}\n`);
}

/** The base64 decoder is bundled, so that a game has nothing more to install. */
function notices(env: Env): string {
  const decoder = '@bufbuild/protobuf';
  const source = join(ROOT, 'node_modules', decoder, 'dist/esm/wire/base64-encoding.js');
  const [header] = readFileSync(source, 'utf8').split(/(?<=under the License\.)\n/);
  return notice(decoder, header) + crateNotices('wasm-editor', [WASM], env);
}

export async function buildPackage(destination: string): Promise<void> {
  const env = rustForWasm();
  rmSync(GENERATED, { recursive: true, force: true });
  mkdirSync(GENERATED);
  generateModule('core', env);
  generateModule('editor', env);
  generateTypes(env);

  rmSync(destination, { recursive: true, force: true });
  // tgui's bundler lowers every script but .mjs to ES5, node_modules included.
  await Bun.build({
    entrypoints: ENTRIES.map((name) => join(BRIDGE, `${name}.ts`)),
    outdir: destination,
    splitting: true,
    naming: { entry: '[name].mjs', chunk: 'shared-[hash].mjs' },
    external: Object.keys(manifest.peerDependencies),
    // Without this, bun calls jsxDEV, which React's production build leaves undefined.
    define: { 'process.env.NODE_ENV': '"production"' },
    jsx: { runtime: 'automatic', development: false },
  });
  await Bun.build({ entrypoints: [join(BRIDGE, 'windows/windows.css')], outdir: destination });
  writeFileSync(join(destination, NOTICES), notices(env));
  run(['tsc', '-p', BRIDGE, '--outDir', join(destination, 'types')]);
  // tsc leaves out wasm-bindgen's declarations. With them, tsc can check the source with no build.
  for (const file of ['core.d.ts', 'editor.d.ts'])
    copyFileSync(join(GENERATED, file), join(destination, 'types/generated', file));
  writeFileSync(join(destination, STAMP), `${sourceHash()}\n`);
}

if (import.meta.main) {
  await main(() => buildPackage(PKG));
  console.log('Built pkg/.');
}
