/** `npm run bench [-- SECTION...]`. SEED=N picks other art. A soak runs only when it is named. */
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { buildByond } from '../scripts/build-byond.js';
import { chromium } from '../scripts/setup/system.js';
import { Failure, main, output } from '../scripts/shell.js';
import { isPackageFresh, PKG } from '../scripts/stamp.js';
import { buildLoader } from '../tests/support/loader.js';
import { chromiumRows, startUpRows } from './chromium.js';
import { commandRows } from './command.js';
import { drawingTables } from './drawing.js';
import { editingRows } from './editing.js';
import { buildNative, nativeRows } from './native.js';
import { persistenceTables } from './persistence.js';
import { pictureRows } from './pictures.js';
import { isMissed, printTable, type Row } from './report.js';
import { roundRows } from './round.js';
import { soak } from './soak.js';
import { editorSoakRows } from './soak-editor.js';
import { windowRows } from './window.js';

const seed = Number(process.env.SEED ?? 1);
const TYPESCRIPT: [string, string] = ['Plain TS', 'Typed TS'];

/** The gzipped kilobytes that the windows and their styles add to tgui, which has React already. */
async function windowsSize(): Promise<number> {
  const entrypoints = ['windows.mjs', 'windows.css'].map((name) => join(PKG, name));
  const { outputs } = await Bun.build({ entrypoints, packages: 'external', minify: true });
  const texts = await Promise.all(outputs.map((file) => file.text()));
  return texts.reduce((sum, text) => sum + Bun.gzipSync(text, { level: 9 }).length / 1000, 0);
}

/** The gzipped kilobytes of the wasm that is inlined in pkg/, smaller module first, and of the rest. */
async function sizeRows(): Promise<Row[]> {
  const scripts = readdirSync(PKG).filter((name) => name.endsWith('.mjs'));
  const inlined = scripts.flatMap(
    (name) => readFileSync(join(PKG, name), 'utf8').match(/\[\s*"AGFzbQ[^\]]+\]/g) ?? [],
  );
  const [core, editor] = inlined
    .map((parts): string => JSON.parse(parts).join(''))
    .map((base64) => Bun.gzipSync(Uint8Array.fromBase64(base64), { level: 9 }).length / 1000)
    .sort((one, other) => one - other);
  return [
    { work: "the drop-ins' wasm, gzipped", ours: core, unit: 'KB', target: { atMost: 56 } },
    {
      work: 'both wasm modules, gzipped',
      ours: core + editor,
      unit: 'KB',
      target: { atMost: 160 },
    },
    { work: 'the windows with both, minified and gzipped', ours: await windowsSize(), unit: 'KB' },
  ];
}

const SECTIONS: Record<string, () => Promise<void>> = {
  async chromium() {
    printTable(
      `${output([chromium(), '--version'])?.match(/^\D+[\d.]+/)}`,
      TYPESCRIPT,
      await chromiumRows(seed),
    );
  },
  async bun() {
    printTable(`bun ${Bun.version}`, TYPESCRIPT, [...windowRows(seed), ...pictureRows(seed)]);
  },
  async start() {
    printTable('Size, and start-up in Chromium', TYPESCRIPT, [
      ...(await sizeRows()),
      ...(await startUpRows()),
    ]);
  },
  async native() {
    buildNative();
    printTable('The 32-bit library', ['DM (quoted)', 'md5 of result'], nativeRows(seed));
    printTable('An editing session, 32-bit', ['DM (quoted)', ''], editingRows(seed));
  },
  async command() {
    printTable('The CLI, process start included', ['', ''], await commandRows(seed));
  },
  async round() {
    buildNative();
    printTable('A round, through the C exports', ['DM (quoted)', ''], await roundRows(seed));
  },
  async persistence() {
    await persistenceTables(seed);
  },
  async drawing() {
    drawingTables(seed);
  },
  async soak() {
    buildByond();
    buildLoader();
    await soak(seed);
  },
  async 'soak-editor'() {
    buildNative();
    const rows = await editorSoakRows(seed);
    printTable('A window after 50,000 updates in each protocol', ['', 'After 10,000'], rows);
    if (rows.some(isMissed)) throw new Failure("The window's memory grew.");
  },
};

await main(async () => {
  const usual = Object.keys(SECTIONS).filter((name) => !name.startsWith('soak'));
  const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
  if (!names.every((name) => name in SECTIONS))
    throw new Failure(`The sections are: ${Object.keys(SECTIONS).join(', ')}`);
  if (!isPackageFresh()) throw new Failure('pkg/ is older than its source. Run `npm run build`.');
  console.log(`${cpus()[0].model}, ${cpus().length} cores, seed ${seed}`);
  for (const name of names) await SECTIONS[name]();
});
