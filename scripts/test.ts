/** `npm test [-- --all | STEP...]`: runs the quick steps, every step, or the steps named. */
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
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
  // Deleting thousands of files can take 20 s on a slow disk, so the runner does not wait for it.
  process.on('exit', () => spawn('rm', ['-rf', folder], { detached: true, stdio: 'ignore' }));
}

function secondsSince(start: number): number {
  return Math.round((performance.now() - start) / 1000);
}

async function runStep(name: string): Promise<void> {
  console.log(`\n== ${name}`);
  const start = performance.now();
  const { tests, run } = STEPS[name];
  await run(tests ? filesMatching(tests) : []);
  console.log(`== ${name} took ${secondsSince(start)} s`);
}

/** Runs two steps at once. The second's output is held back until both have ended. */
async function runSideBySide(first: string, second: string): Promise<void> {
  const log = join(tmpdir(), `${second}.log`);
  const file = openSync(log, 'w');
  const child = Bun.spawn([process.execPath, import.meta.path, second], {
    stdout: file,
    stderr: file,
  });
  try {
    await runStep(first);
  } finally {
    await child.exited;
  }
  console.log(readFileSync(log, 'utf8').trimEnd());
  if (child.exitCode !== 0) throw new Failure(`The ${second} step failed.`);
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
  for (let at = 0; at < names.length; at++) {
    if (STEPS[names[at + 1]]?.isBesidePrevious) await runSideBySide(names[at], names[++at]);
    else await runStep(names[at]);
  }
  console.log(`\nPassed in ${secondsSince(0)} s: ${names.join(', ')}.`);
  if (args.length === 0)
    console.log(`Left for \`npm test -- --all\`: ${Object.keys(SLOW_STEPS).join(', ')}.`);
});
