/**
 * Whether the committed pkg/ was built from this source. Its bytes vary with the toolchain, so it
 * records a hash of its inputs instead.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

export const PKG = join(ROOT, 'pkg');
export const STAMP = 'source-hash';

const INPUTS = [
  'Cargo.{toml,lock}',
  '.cargo/config.toml',
  'scripts/{build.ts,library.ts,notices.ts}',
  'scripts/typegen/*.rs',
  'src/**/*.rs',
  'tgui-bridge/**/*.{ts,tsx,css,json}',
];
/** What neither the wasm nor the generated types are built from. */
const NOT_INPUTS = /^(src\/(bin|byond|store)|tgui-bridge\/generated)\/|\/tests(\.rs$|\/)/;
/** The build also generates the station page's types, from this file. */
const STATION_WIRE = 'src/bin/graffiti/station/net/wire.rs';

export function sourceHash(): string {
  const hasher = new Bun.CryptoHasher('sha256');
  const paths = INPUTS.flatMap((pattern) => [
    ...new Bun.Glob(pattern).scanSync({ cwd: ROOT, dot: true }),
  ]);
  hasher.update(readFileSync(join(ROOT, STATION_WIRE), 'utf8'));
  for (const path of paths.map((found) => found.replaceAll('\\', '/')).sort()) {
    if (!NOT_INPUTS.test(path))
      hasher.update(`${path}\0${readFileSync(join(ROOT, path), 'utf8')}\0`);
  }
  return hasher.digest('hex');
}

export function isPackageFresh(): boolean {
  const stamp = join(PKG, STAMP);
  return existsSync(stamp) && readFileSync(stamp, 'utf8').trim() === sourceHash();
}
