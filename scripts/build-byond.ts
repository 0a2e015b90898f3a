/** `npm run build:byond`: the 32-bit library and its DM files, in one folder. */
import { copyFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildLibrary } from './library.js';
import { LINUX_32, rust } from './setup/rust.js';
import { gcc32 } from './setup/system.js';
import { main, ROOT } from './shell.js';

const NAME = 'libaphelion_graffiti.so';
const FOLDER = join(ROOT, 'dist/byond');
export const BYOND_LIBRARY = join(FOLDER, NAME);

/** Builds the 32-bit library with `feature` and copies it to `destination`. */
export function buildLibrary32(feature: string, destination: string): void {
  gcc32();
  copyFileSync(join(buildLibrary(LINUX_32, 'release', feature, rust()), NAME), destination);
}

export function buildByond(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync(join(ROOT, 'dmsrc'), FOLDER, { recursive: true });
  buildLibrary32('byond', BYOND_LIBRARY);
}

if (import.meta.main) {
  await main(buildByond);
  console.log('Built dist/byond/. docs/adopting.md says where its files go.');
}
