/** `npm run build:byond [-- windows]`: the native libraries and their DM files, in one folder. */
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../Cargo.toml';
import { buildLibrary, TARGET_DIR } from './library.js';
import { crateNotices, NOTICES, notice } from './notices.js';
import { type Platform, THIS_SYSTEM, WINDOWS } from './platforms.js';
import { rust } from './setup/rust.js';
import { Failure, main, ROOT } from './shell.js';

const VERSION: string = manifest.package.version;
const FOLDER = join(ROOT, 'dist/byond');
const RUST_LICENCE =
  'Copyright The Rust Project Contributors. Under the MIT or Apache 2.0 licence.';

/** Where `buildByond` puts the platform's library. */
export function shippedLibrary({ file }: Platform): string {
  return join(FOLDER, file);
}

/** Where `buildPanicProbe` puts the platform's library. */
export function panicProbe({ target, file }: Platform): string {
  return join(TARGET_DIR, target, 'panic-probe', file);
}

function build({ target, file, prepareLinker }: Platform, feature: string): string {
  const env = rust([target]);
  return join(buildLibrary(target, feature, env, prepareLinker(env)), file);
}

/** Builds the library with exports that panic, for the tests. */
export function buildPanicProbe(platform: Platform): void {
  build(platform, 'panic-probe');
}

function notices(platforms: Platform[]): string {
  const targets = platforms.map(({ target }) => target);
  return [
    crateNotices('byond', targets, rust(targets.slice(0, 1))),
    notice("Rust's standard library", RUST_LICENCE),
    ...platforms.map((platform) => platform.runtimeNotices()),
  ].join('');
}

/** Fills dist/byond/ afresh, with this system's library and `others`. Returns its VERSION.txt. */
export function buildByond(...others: Platform[]): string {
  const header = readFileSync(join(ROOT, 'dmsrc/aphelion_graffiti.dm'), 'utf8');
  if (!header.includes(`#define APHELION_GRAFFITI_VERSION "${VERSION}"`))
    throw new Failure(`dmsrc/aphelion_graffiti.dm does not have Cargo.toml's version, ${VERSION}.`);
  const platforms = [...new Set([THIS_SYSTEM, ...others])];
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync(join(ROOT, 'dmsrc'), FOLDER, { recursive: true });
  copyFileSync(join(ROOT, 'LICENSE'), join(FOLDER, 'LICENSE'));
  let about = `aphelion-graffiti ${VERSION}\n`;
  for (const platform of platforms) {
    copyFileSync(build(platform, 'byond'), shippedLibrary(platform));
    about += `${platform.file} needs ${platform.needs(shippedLibrary(platform))}.\n`;
  }
  writeFileSync(join(FOLDER, NOTICES), notices(platforms));
  writeFileSync(join(FOLDER, 'VERSION.txt'), about);
  return about;
}

if (import.meta.main) {
  await main(() => {
    const asked = process.argv.slice(2);
    if (asked.some((name) => name !== 'windows'))
      throw new Failure('Run `npm run build:byond`, or `npm run build:byond -- windows`.');
    const about = asked.length > 0 ? buildByond(WINDOWS) : buildByond();
    console.log(`${about}Everything is in dist/byond/: see docs/adopting.md.`);
  });
}
