/** `npm run bench [-- SECTION...]`. SEED=N picks other art. A soak runs only when it is named. */
import { cpus } from 'node:os';
import { join } from 'node:path';
import { buildPackage } from '../scripts/build.js';
import { buildByond } from '../scripts/build-byond.js';
import { TARGET_DIR } from '../scripts/library.js';
import { chromium } from '../scripts/setup/system.js';
import { Failure, main, output } from '../scripts/shell.js';
import { isPackageFresh } from '../scripts/stamp.js';
import { buildLoader } from '../tests/support/loader.js';
import { chromiumRows, startUpRows } from './chromium.js';
import { commandRows } from './command.js';
import { drawingTables } from './drawing.js';
import { editingRows } from './editing.js';
import { buildExample } from './example.js';
import { nativeRows } from './native.js';
import { PAGE_ROWS } from './page-rows.js';
import { persistenceTables } from './persistence.js';
import { pictureRows } from './pictures.js';
import { DM_QUOTED, isMissed, printTable, type Table } from './report.js';
import { roundRows } from './round.js';
import { sizeRows } from './size.js';
import { soak } from './soak.js';
import { windowRows } from './window.js';

const seed = Number(process.env.SEED ?? 1);
const AGAINST_TYPESCRIPT = { baseline: 'Plain TS', beside: 'Typed TS' };

function buildNativeLibrary(): void {
  buildByond();
  buildLoader();
}

/** Some sections import tgui-bridge/ itself, which needs the files that a build generates. */
function generateBridge(): Promise<void> {
  return buildPackage(join(TARGET_DIR, 'pkg'));
}

const SECTIONS: Record<string, () => Promise<Table[]>> = {
  async chromium() {
    await generateBridge();
    const title = `${output([chromium(), '--version'])?.match(/^\D+[\d.]+/)}`;
    return [{ title, ...AGAINST_TYPESCRIPT, rows: await chromiumRows(seed) }];
  },
  async bun() {
    const rows = [...windowRows(seed), ...pictureRows(seed)];
    return [{ title: `bun ${Bun.version}`, ...AGAINST_TYPESCRIPT, rows }];
  },
  async start() {
    const rows = [...(await sizeRows()), ...(await startUpRows())];
    return [{ title: 'Size, and start-up in Chromium', rows }];
  },
  async native() {
    buildNativeLibrary();
    buildExample('bench-native');
    const baseline = DM_QUOTED;
    return [
      { title: 'The native library', baseline, beside: 'md5 of result', rows: nativeRows(seed) },
      { title: 'An editing session, 32-bit', baseline, rows: editingRows(seed) },
    ];
  },
  async command() {
    return [{ title: 'The command, process start included', rows: await commandRows(seed) }];
  },
  async round() {
    buildNativeLibrary();
    const rows = await roundRows(seed);
    return [{ title: 'A round, through the C exports', baseline: DM_QUOTED, rows }];
  },
  persistence: () => persistenceTables(seed),
  drawing: async () => drawingTables(seed),
};

/** Each soak prints its own table, and fails if memory grows. */
const SOAKS: Record<string, () => Promise<void>> = {
  async soak() {
    buildNativeLibrary();
    await soak(seed);
  },
  async 'soak-editor'() {
    buildNativeLibrary();
    await generateBridge();
    const { editorSoakRows } = await import('./soak-editor.js');
    const rows = await editorSoakRows(seed);
    const title = 'A window after 50,000 updates in each protocol';
    printTable({ title, beside: 'After 10,000', rows });
    if (rows.some(isMissed)) throw new Failure("The window's memory grew.");
  },
};

async function runSection(name: string): Promise<void> {
  const tables = await SECTIONS[name]();
  const onPage = PAGE_ROWS[name] ?? [];
  for (const table of tables) printTable(table, onPage);
  const measured = tables.flatMap(({ rows }) => rows.map(({ work }) => work));
  const lost = onPage.filter((work) => !measured.includes(work));
  if (lost.length > 0)
    throw new Failure(`The speed page shows unmeasured rows: ${lost.join('; ')}`);
}

await main(async () => {
  const known = Object.keys({ ...SECTIONS, ...SOAKS });
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
  if (!names.every((name) => known.includes(name)))
    throw new Failure(`The sections are: ${known.join(', ')}`);
  if (!isPackageFresh()) throw new Failure('pkg/ is older than its source. Run `npm run build`.');
  console.log(`${cpus()[0].model}, ${cpus().length} cores, seed ${seed}`);
  console.log('A star marks a row that docs/speed.md shows.');
  for (const name of names) {
    const start = performance.now();
    await (name in SOAKS ? SOAKS[name]() : runSection(name));
    console.log(
      `\n${name} took ${Math.round((performance.now() - start) / 1000)} s, builds included.`,
    );
  }
});
