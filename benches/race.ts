/** Timing implementations of one job against each other, in bun or in a browser. */
import { median, type Row, type Target } from './report.js';

const ROUNDS = 15;
const ROUND_MS = 8;
const WARM_UP_MS = 60;

/** Results land here, so that the engine cannot skip making them. */
export let sink: unknown;

/** Runs `job` over `inputs` for at least `ms`, and returns the mean time of a call. */
function microseconds<Input>(job: (input: Input) => unknown, inputs: Input[], ms: number): number {
  const start = performance.now();
  let calls = 0;
  let elapsed: number;
  do {
    for (const input of inputs) sink = job(input);
    calls += inputs.length;
    elapsed = performance.now() - start;
  } while (elapsed < ms);
  return (elapsed * 1000) / calls;
}

/**
 * Times `jobs`: ours, then plain TS and typed TS if given. Their results must agree. The jobs take
 * turns, so a busy moment slows all alike. Many `inputs` stop the branch predictor learning one.
 */
export function race<Input>(
  work: string,
  inputs: Input[],
  jobs: ((input: Input) => unknown)[],
  target?: Target,
): Row {
  for (const input of inputs.slice(0, 3)) {
    if (new Set(jobs.map((job) => JSON.stringify(job(input)))).size > 1) {
      throw new Error(`${work}: the implementations disagree`);
    }
  }
  for (const job of jobs) microseconds(job, inputs, WARM_UP_MS);
  const rounds = Array.from({ length: ROUNDS }, () =>
    jobs.map((job) => microseconds(job, inputs, ROUND_MS)),
  );
  const [ours, baseline, beside] = jobs.map((_, at) => median(rounds.map((round) => round[at])));
  return { work, ours, baseline, beside, target };
}
