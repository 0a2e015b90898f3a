/** Running benchmarks in Chromium. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '../scripts/setup/system.js';
import { ROOT } from '../scripts/shell.js';
import { median, type Row } from './report.js';
import { times } from './samples.js';

/** One classic script, as tgui's bundle is, that leaves the sources' exports in `globalThis.bench`. */
async function bundle(sources: string[]): Promise<string> {
  const imports = sources.map(
    (source, at) => `import * as part${at} from ${JSON.stringify(source)};`,
  );
  const entry = join(ROOT, 'target/bench-entry.js');
  await Bun.write(
    entry,
    `${imports.join('')}globalThis.bench = {${sources.map((_, at) => `...part${at}`)}};`,
  );
  const { outputs } = await Bun.build({ entrypoints: [entry], format: 'iife', minify: true });
  return outputs[0].text();
}

/** Evaluates each list of expressions in a new page, and returns their values. */
function evaluate(pages: string[][]): unknown[][] {
  const env = { ...process.env, CHROMIUM: chromium() };
  const driver = join(ROOT, 'tests/support/evaluate.mjs');
  return JSON.parse(
    execFileSync('node', [driver], { env, input: JSON.stringify(pages), encoding: 'utf8' }),
  );
}

export async function chromiumRows(seed: number): Promise<Row[]> {
  const names = ['window.ts', 'thumbnails.ts', 'screen.ts'];
  const files = names.map((name) => join(import.meta.dir, name));
  const calls = ['window', 'thumbnail', 'screen'].map((name) => `bench.${name}Rows(${seed})`);
  const [[, ...tables]] = evaluate([[await bundle(files), ...calls]]);
  return tables.flat() as Row[];
}

function timed(code: string): string {
  return `{ const start = performance.now(); ${code}; (performance.now() - start) * 1000 }`;
}

/** What a window pays before its first result: evaluating the modules, then compiling the wasm. */
export async function startUpRows(): Promise<Row[]> {
  const piece = JSON.stringify(readFileSync(join(ROOT, 'www/example.json'), 'utf8'));
  const dropIns = ['graffitiCodec', 'canvas', 'strokeMask'].map(
    (name) => `aphelion-graffiti/${name}`,
  );
  // By the time tgui reaches our modules it has run others, so the parser itself is warm.
  const other = await bundle([join(import.meta.dir, 'baseline/typed.ts')]);
  const warm = `void (0, eval)(${JSON.stringify(other)})`;
  const rows: Row[] = [];
  for (const [name, sources, call] of [
    ['the drop-ins', dropIns, `bench.decodeFlat('g13011', 1, 4)`],
    ['the typed API', ['aphelion-graffiti'], `bench.flatten(bench.parsePiece(${piece}))`],
  ] as const) {
    const store = `void (globalThis.source = ${JSON.stringify(await bundle([...sources]))})`;
    const runs = evaluate(
      times(9, () => [`${warm}; ${store}`, timed('(0, eval)(source)'), timed(call)]),
    ) as number[][];
    rows.push(
      { work: `import ${name}`, ours: median(runs.map((run) => run[1])), target: { atMost: 3000 } },
      { work: `first call of ${name}`, ours: median(runs.map((run) => run[2])) },
    );
  }
  return rows;
}
