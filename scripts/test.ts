/** `npm test [-- STEP...]`: set-up, then every check and test. */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import chromiumFlags from '../tests/support/chromium-flags.json';
import { buildLoader, buildWindowsLoader } from '../tests/support/loader.js';
import { buildPackage } from './build.js';
import { buildByond, buildPanicProbe } from './build-byond.js';
import { buildCommand } from './build-station.js';
import { TARGET_DIR } from './library.js';
import { LINUX, WINDOWS } from './platforms.js';
import { rust, rustForWasm, WASM } from './setup/rust.js';
import { chromedriver, chromium, pythonWithAvulto } from './setup/system.js';
import { withWine } from './setup/wine.js';
import { Failure, main, ROOT, run } from './shell.js';
import { isPackageFresh } from './stamp.js';

const STEPS: Record<string, () => unknown> = {
  /** The tests use the committed pkg/, as users do; this shows that it is current and still builds. */
  async package() {
    if (!isPackageFresh()) throw new Failure('pkg/ is older than its source. Run `npm run build`.');
    await buildPackage(join(TARGET_DIR, 'pkg'));
  },

  async lint() {
    // tsc reads the glue that a build generates.
    if (!existsSync(join(ROOT, 'tgui-bridge/generated/wire.ts')))
      await buildPackage(join(TARGET_DIR, 'pkg'));
    const env = rust();
    const clippy = ['cargo', 'clippy', '--quiet', '--locked'];
    const deny = ['--', '-D', 'warnings'];
    run(['cargo', 'fmt', '--check'], env);
    run([...clippy, '--all-targets', '--all-features', ...deny], env);
    run([...clippy, '--lib', '--tests', '--no-default-features', '--target', WASM, ...deny], env);
    run(['biome', 'ci', '--error-on-warnings']);
    run(['tsc']);
  },

  native() {
    // Some of these are docs/limits.md's trials, which must not pass by brute force.
    const capped = `prlimit --data=${1 << 30} --cpu=600`;
    const env = { ...rust(), CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER: capped };
    run(['cargo', 'test', '--quiet', '--locked'], env);
  },

  wasm() {
    const capabilities = join(TARGET_DIR, 'webdriver.json');
    writeFileSync(
      capabilities,
      JSON.stringify({ 'goog:chromeOptions': { binary: chromium(), args: chromiumFlags } }),
    );
    const env = {
      ...rustForWasm(),
      CHROMEDRIVER: chromedriver(),
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    };
    const only = [
      '--no-default-features',
      '--target',
      WASM,
      '--test',
      'formats',
      '--test',
      'workspace',
    ];
    run(['cargo', 'test', '--locked', ...only], {
      ...env,
      WASM_BINDGEN_TEST_TIMEOUT: '300',
    });
  },

  bun() {
    run(['bun', 'test', './tests/js-api/']);
    run(['bun', 'test', '--preload', './tests/support/dom.ts', './tests/tgui/']);
  },

  dm() {
    run(['bun', 'test', '--timeout', '60000', './tests/dm/'], { PYTHON: pythonWithAvulto() });
  },

  byond() {
    buildPanicProbe(LINUX);
    buildByond();
    buildLoader();
    buildCommand();
    run(['bun', 'test', '--timeout', '60000', './tests/native-library/'], {
      PYTHON: pythonWithAvulto(),
    });
    run(['bun', 'test', '--timeout', '60000', './tests/limits/']);
  },

  /** The same tests on the DLL, but for the manual's, and those that only a DLL needs. */
  wine() {
    buildPanicProbe(WINDOWS);
    buildByond(WINDOWS);
    buildWindowsLoader();
    buildCommand();
    const shared = readdirSync(join(ROOT, 'tests/native-library'))
      .filter((name) => name.endsWith('.test.ts') && name !== 'manual.test.ts')
      .map((name) => `./tests/native-library/${name}`);
    const env = { PYTHON: pythonWithAvulto(), GRAFFITI_WINE: '1' };
    withWine(join(TARGET_DIR, 'wine'), (wine) =>
      run(['bun', 'test', '--timeout', '60000', ...shared, './tests/wine/'], { ...env, ...wine }),
    );
  },

  installed() {
    const tests = readdirSync(join(ROOT, 'tests/installed')).filter((name) =>
      name.endsWith('.test.mjs'),
    );
    const node = ['node', '--test', '--test-concurrency=1', '--test-reporter=spec'];
    run([...node, ...tests.map((name) => `tests/installed/${name}`)], {
      ...rust(),
      CHROMIUM: chromium(),
    });
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
  if (!names.every((name) => name in STEPS))
    throw new Failure(`The steps are: ${Object.keys(STEPS).join(', ')}`);
  mkdirSync(TARGET_DIR, { recursive: true });
  // Neither `bun test` nor a killed browser tidies up, so all of them get one folder that we delete.
  const temporary = mkdtempSync(join(tmpdir(), 'graffiti-'));
  process.env.TMPDIR = temporary;
  process.on('exit', () => rmSync(temporary, { recursive: true, force: true }));
  for (const name of names) {
    console.log(`\n== ${name}`);
    const start = performance.now();
    await STEPS[name]();
    console.log(`== ${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  }
  console.log(`\nEvery step passed: ${names.join(', ')}.`);
});
