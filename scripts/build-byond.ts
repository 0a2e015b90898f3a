/** `npm run build:byond`: this system's 32-bit library and its DM files, in one folder. */
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../Cargo.toml';
import { buildLibrary } from './library.js';
import { crateNotices, NOTICES } from './notices.js';
import { BYOND, rust } from './setup/rust.js';
import { gcc32 } from './setup/system.js';
import { Failure, main, output, ROOT } from './shell.js';

const IS_WINDOWS = process.platform === 'win32';
const NAME = IS_WINDOWS ? 'aphelion_graffiti.dll' : 'libaphelion_graffiti.so';
const VERSION: string = manifest.package.version;
const FOLDER = join(ROOT, 'dist/byond');
export const BYOND_LIBRARY = join(FOLDER, NAME);

/** Builds the 32-bit library with `feature` and copies it to `destination`. */
export function buildLibrary32(feature: string, destination: string): void {
  if (!IS_WINDOWS) gcc32();
  copyFileSync(join(buildLibrary(BYOND, feature, rust([BYOND])), NAME), destination);
}

/** What the library asks of the server, read from the library itself. */
function needs(): string {
  if (IS_WINDOWS) return 'Windows 10 or Server 2016, or newer';
  const wanted = output(['objdump', '-p', BYOND_LIBRARY])?.match(/(?<=GLIBC_)[\d.]+/g);
  if (!wanted) throw new Failure('objdump found no glibc version in the library.');
  const [newest] = wanted.sort((one, other) => other.localeCompare(one, 'en', { numeric: true }));
  return `32-bit glibc ${newest} or newer, and libgcc_s`;
}

/** Returns what the folder's VERSION.txt says. */
export function buildByond(): string {
  const header = readFileSync(join(ROOT, 'dmsrc/aphelion_graffiti.dm'), 'utf8');
  if (!header.includes(`#define APHELION_GRAFFITI_VERSION "${VERSION}"`))
    throw new Failure(`dmsrc/aphelion_graffiti.dm does not have Cargo.toml's version, ${VERSION}.`);
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync(join(ROOT, 'dmsrc'), FOLDER, { recursive: true });
  copyFileSync(join(ROOT, 'LICENSE'), join(FOLDER, 'LICENSE'));
  buildLibrary32('byond', BYOND_LIBRARY);
  writeFileSync(join(FOLDER, NOTICES), crateNotices('byond', BYOND, rust([BYOND])));
  const about = `aphelion-graffiti ${VERSION}\n${NAME} needs ${needs()}.\n`;
  writeFileSync(join(FOLDER, 'VERSION.txt'), about);
  return about;
}

if (import.meta.main) {
  await main(() => console.log(`${buildByond()}It is in dist/byond/: see docs/adopting.md.`));
}
