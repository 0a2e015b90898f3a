/** `npm test [-- --all | STEP...]`: runs the quick steps, every step, or the steps named. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TARGET_DIR } from './library.js';
import { Failure, main } from './shell.js';
import { filesMatching, strayTestFiles } from './test-files.js';
import { QUICK_STEPS, SLOW_STEPS, STEPS } from './test-steps.js';

function chosenSteps(args: string[]): string[] {
  if (args.length === 0) return Object.keys(QUICK_STEPS);
  if (args.join() === '--all') return Object.keys(STEPS);
  if (args.every((name) => Object.hasOwn(STEPS, name))) return args;
  throw new Failure(`Give --all, or some of these steps: ${Object.keys(STEPS).join(', ')}`);
}

/** Neither `bun test` nor a killed browser tidies up, so they share a folder that we delete. */
function redirectTemporaryFiles(): void {
  const folder = mkdtempSync(join(tmpdir(), 'graffiti-'));
  process.env.TMPDIR = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}

function secondsSince(start: number): number {
  return Math.round((performance.now() - start) / 1000);
}

await main(async () => {
  const args = process.argv.slice(2);
  const names = chosenSteps(args);
  const strays = strayTestFiles(Object.values(STEPS).flatMap(({ tests }) => tests ?? []));
  if (strays.length > 0)
    throw new Failure(
      `No step runs these files:\n  ${strays.join('\n  ')}\n` +
        'Declare a Rust file with `mod`. Give any other file a step in scripts/test-steps.ts.',
    );

  mkdirSync(TARGET_DIR, { recursive: true });
  redirectTemporaryFiles();
  for (const name of names) {
    console.log(`\n== ${name}`);
    const start = performance.now();
    const { tests, run } = STEPS[name];
    await run(tests ? filesMatching(tests) : []);
    console.log(`== ${name} took ${secondsSince(start)} s`);
  }
  console.log(`\nPassed in ${secondsSince(0)} s: ${names.join(', ')}.`);
  if (args.length === 0)
    console.log(`Left for \`npm test -- --all\`: ${Object.keys(SLOW_STEPS).join(', ')}.`);
});
