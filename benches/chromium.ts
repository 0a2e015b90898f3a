/** Running benchmarks in Chromium. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { ROOT } from '../scripts/shell.js';
import { median, type Row } from './report.js';
import { times } from './samples.js';

/** One classic script, as tgui's bundle is, that leaves `source`'s exports in `globalThis.bench`. */
async function bundle(sources: string[]): Promise<string> {
  const imports = sources.map(
    (source, at) => `import * as part${at} from ${JSON.stringify(source)};`,
  );
  const entry = join(ROOT, 'target/bench-entry.js');
  await Bun.write(
    entry,
    `${imports.join('')}globalThis.bench = {${sources.map((_, at) => `...part${at}`)}};`,
  );
  const { outputs } = await Bun.build({ entrypoints: [entry], format: 'iife' });
  return outputs[0].text();
}

/** Evaluates each expression in one new page, which is isolated so that its clock ticks in 5 us. */
async function inNewPage(browser: Browser, expressions: string[]): Promise<unknown[]> {
  const page = await browser.newPage();
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  await page.route('**', (route) => route.fulfill({ headers, contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  // A new renderer is still busy starting for a moment.
  await page.waitForTimeout(300);
  const results: unknown[] = [];
  for (const expression of expressions) results.push(await page.evaluate(expression));
  await page.close();
  return results;
}

export async function chromiumRows(browser: Browser, seed: number): Promise<Row[]> {
  const script = await bundle([join(import.meta.dir, 'window.ts')]);
  return (await inNewPage(browser, [script, `bench.windowRows(${seed})`]))[1] as Row[];
}

function timed(code: string): string {
  return `{ const start = performance.now(); ${code}; (performance.now() - start) * 1000 }`;
}

/** What a window pays before its first result: evaluating the modules, then compiling the wasm. */
export async function startUpRows(browser: Browser): Promise<Row[]> {
  const piece = JSON.stringify(readFileSync(join(ROOT, 'www/example.json'), 'utf8'));
  const dropIns = ['graffitiCodec', 'canvas', 'strokeMask'].map(
    (name) => `aphelion-graffiti/${name}`,
  );
  const rows: Row[] = [];
  for (const [name, sources, call] of [
    ['the drop-ins', dropIns, `bench.decodeFlat('g13011', 1, 4)`],
    ['the typed API', ['aphelion-graffiti'], `bench.flatten(bench.parsePiece(${piece}))`],
  ] as const) {
    const store = `void (globalThis.source = ${JSON.stringify(await bundle([...sources]))})`;
    const runs: number[][] = [];
    for (const _ of times(7, Number)) {
      runs.push(
        (await inNewPage(browser, [store, timed('(0, eval)(source)'), timed(call)])) as number[],
      );
    }
    rows.push(
      { work: `import ${name}`, ours: median(runs.map((run) => run[1])), target: { atMost: 1000 } },
      {
        work: `first call of ${name}`,
        ours: median(runs.map((run) => run[2])),
        target: { atMost: 10_000 },
      },
    );
  }
  return rows;
}
