/** What pkg/ adds to tgui's download. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PKG } from '../scripts/stamp.js';
import type { Row } from './report.js';

/** The gzipped kilobytes that the windows and their styles add to tgui, which has React already. */
async function windowsSize(): Promise<number> {
  const entrypoints = ['windows.mjs', 'windows.css'].map((name) => join(PKG, name));
  const { outputs } = await Bun.build({ entrypoints, packages: 'external', minify: true });
  const texts = await Promise.all(outputs.map((file) => file.text()));
  return texts.reduce((sum, text) => sum + Bun.gzipSync(text, { level: 9 }).length / 1000, 0);
}

/** The gzipped sizes of the two wasm modules that pkg/ holds as base64, and of the windows. */
export async function sizeRows(): Promise<Row[]> {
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
      target: { atMost: 256 },
    },
    { work: 'the windows with both, minified and gzipped', ours: await windowsSize(), unit: 'KB' },
  ];
}
