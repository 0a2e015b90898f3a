/** `npm run fuzz -- TARGET...`: fuzzes each target for ten minutes, or for FUZZ_SECONDS. */
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TARGET_DIR } from './library.js';
import { rust } from './setup/rust.js';
import { cached } from './setup/system.js';
import { Failure, main, output, ROOT, run } from './shell.js';

const SOURCES = join(ROOT, 'tests/fuzz');
const BUILT = join(TARGET_DIR, 'fuzz');

async function targetNames(): Promise<string[]> {
  const sources = readdirSync(SOURCES).filter((name) => name.endsWith('.rs'));
  const texts = await Promise.all(sources.map((name) => Bun.file(join(SOURCES, name)).text()));
  return [...texts.join('').matchAll(/= Target \{\s+name: "(.+)"/g)].map(([, name]) => name);
}

await main(async () => {
  const known = await targetNames();
  const names = process.argv.length > 2 ? process.argv.slice(2) : known;
  if (!names.every((name) => known.includes(name)))
    throw new Failure(`The targets are: ${known.join(', ')}`);

  const env = rust();
  const tool = cached('cargo-fuzz');
  if (!existsSync(join(tool, 'bin')))
    run(['cargo', 'install', '--locked', '--root', tool, 'cargo-fuzz'], env);
  // A sanitiser needs nightly Rust, and has little to find in safe code. Overflow checks are on.
  const options = ['--sanitizer', 'none', '--debug-assertions', '--target-dir', BUILT];
  run([join(tool, 'bin/cargo-fuzz'), 'build', ...options], env);
  const triple = output(['rustc', '--print', 'host-tuple'], env) ?? '';

  for (const name of names) {
    const corpus = join(BUILT, 'corpus', name);
    mkdirSync(corpus, { recursive: true });
    const limits = ['-timeout=10', '-malloc_limit_mb=128', '-max_len=16384'];
    const time = `-max_total_time=${process.env.FUZZ_SECONDS ?? 600}`;
    const found = `-artifact_prefix=${join(SOURCES, 'found', name)}.`;
    run([join(BUILT, triple, 'release/parsers'), corpus, ...limits, time, found], {
      FUZZ_TARGET: name,
      FUZZ_CORPUS: corpus,
    });
  }
});
