/** The steps of `npm test`, in the order that they run. Each builds and installs what it needs. */
import { writeFileSync } from 'node:fs';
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
import { type Env, Failure, run } from './shell.js';
import { isPackageFresh } from './stamp.js';

type Step = {
  /** A glob of the step's TypeScript or JavaScript test files, which are passed to `run`. */
  tests?: string;
  /** Whether the step runs in another process, at the same time as the step before it. */
  isBesidePrevious?: boolean;
  run: (files: string[]) => unknown;
};

const DLL_TEST = 'tests/native-library/dll.test.ts';
const NATIVE_LIBRARY_TESTS = 'tests/native-library/**/*.test.ts';

function bunTest(files: string[], env: Env = {}, flags: string[] = []): void {
  // Without "./", bun takes a path for a filter.
  run(['bun', 'test', '--timeout', '60000', ...flags, ...files.map((file) => `./${file}`)], env);
}

/** Playwright needs Node. */
function browserTest(files: string[]): void {
  const env = { ...rust(), CHROMIUM: chromium() };
  run(['node', '--test', '--test-concurrency=1', '--test-reporter=spec', ...files], env);
}

function clippy(flags: string[], env: Env): void {
  run(['cargo', 'clippy', '--locked', ...flags, '--', '-D', 'warnings'], env);
}

/** Builds the Linux library as it ships, the loader that calls it, and the command. */
function buildForLinux(): void {
  buildByond();
  buildLoader();
  buildCommand();
}

function testAsShipped(files: string[]): void {
  buildForLinux();
  bunTest(files);
}

/** What plain `npm test` runs. None of these needs a browser or builds for another target. */
export const QUICK_STEPS: Record<string, Step> = {
  /** The tests use the committed pkg/, as users do, so it must be current. */
  stamp: {
    run() {
      if (!isPackageFresh())
        throw new Failure('pkg/ is older than its source. Run `npm run build`.');
    },
  },

  lint: {
    run() {
      const env = rust([], ['fmt', 'clippy']);
      run(['cargo', 'fmt', '--check'], env);
      run(['biome', 'ci', '--error-on-warnings']);
      run(['tsc']);
      clippy(['--all-targets', '--all-features'], env);
    },
  },

  rust: {
    run() {
      // Tests of a limit must not pass by brute force, so memory and processor time are capped.
      const capped = `prlimit --data=${1 << 30} --cpu=600`;
      const env = { ...rust(), CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER: capped };
      run(['cargo', 'test', '--locked', '--', '--quiet'], env);
    },
  },

  'js-api': { tests: 'tests/js-api/**/*.test.ts', run: bunTest },

  tgui: {
    tests: 'tests/tgui/**/*.test.{ts,tsx}',
    run: (files) => bunTest(files, {}, ['--preload', './tests/support/dom.ts']),
  },

  dm: {
    tests: 'tests/dm/**/*.test.ts',
    // This step and `tgui` each use one core.
    isBesidePrevious: true,
    run: (files) => bunTest(files, { PYTHON: pythonWithAvulto() }),
  },

  'manual-pages': { tests: 'tests/manual/pages.test.ts', run: bunTest },
};

/** What `npm test -- --all` adds. */
export const SLOW_STEPS: Record<string, Step> = {
  'native-library': {
    tests: NATIVE_LIBRARY_TESTS,
    run(files) {
      buildPanicProbe(LINUX);
      buildForLinux();
      const onLinux = files.filter((file) => file !== DLL_TEST);
      bunTest(onLinux, { PYTHON: pythonWithAvulto() });
    },
  },

  limits: { tests: 'tests/limits/**/*.test.ts', run: testAsShipped },

  manual: { tests: 'tests/manual/manual.test.ts', run: testAsShipped },

  /** The native library's tests again, on the DLL under Wine. */
  dll: {
    tests: NATIVE_LIBRARY_TESTS,
    run(files) {
      buildPanicProbe(WINDOWS);
      buildByond(WINDOWS);
      buildWindowsLoader();
      buildCommand();
      const env = { PYTHON: pythonWithAvulto(), GRAFFITI_WINE: '1' };
      withWine(join(TARGET_DIR, 'wine'), (wine) => bunTest(files, { ...env, ...wine }));
    },
  },

  /** The Rust tests of the code that windows run, built as wasm and run in Chromium. */
  wasm: {
    run() {
      const forWasm = ['--no-default-features', '--target', WASM];
      clippy(['--lib', '--tests', ...forWasm], rust([WASM], ['clippy']));

      const capabilities = join(TARGET_DIR, 'webdriver.json');
      const options = { binary: chromium(), args: chromiumFlags };
      writeFileSync(capabilities, JSON.stringify({ 'goog:chromeOptions': options }));
      run(['cargo', 'test', '--locked', ...forWasm, '--test', 'formats', '--test', 'workspace'], {
        ...rustForWasm(),
        CHROMEDRIVER: chromedriver(),
        WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
        WASM_BINDGEN_TEST_TIMEOUT: '300',
      });
    },
  },

  /** Shows that pkg/ still builds, then installs and bundles the committed one. */
  package: {
    tests: 'tests/package/**/*.test.mjs',
    async run(files) {
      await buildPackage(join(TARGET_DIR, 'pkg'));
      browserTest(files);
    },
  },

  station: {
    tests: 'tests/station/**/*.test.mjs',
    run(files) {
      buildCommand();
      browserTest(files);
    },
  },
};

export const STEPS = { ...QUICK_STEPS, ...SLOW_STEPS };
