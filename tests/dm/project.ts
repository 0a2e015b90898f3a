/** DM projects made of the game's declarations and our own files, and the scripts that read them. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pythonWithAvulto } from '../../scripts/setup/system.js';
import { ROOT, scratch } from '../support/scratch.mjs';

/** Text by path from the project's folder. */
export type Files = Record<string, string>;

export const HEADER = 'dmsrc/aphelion_graffiti.dm';
const GAME = 'tests/dm/game';
const python = process.env.PYTHON ?? pythonWithAvulto();

export const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

/** The DM files under `folder`. Files of macros begin with an underscore, so they sort first. */
function dmFiles(folder: string): Files {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  const paths = names.filter((name) => name.endsWith('.dm')).map((name) => `${folder}/${name}`);
  return Object.fromEntries(paths.sort().map((path) => [path, read(path)]));
}

export const DECLARATIONS = dmFiles(GAME);
export const OURS = dmFiles('dmsrc');
export const ENTRIES = Object.keys(OURS).filter((path) => /^dmsrc\/glue\/_[^/]*$/.test(path));

/** One of our files, and all that it includes. */
export function included(path: string): string[] {
  const names = [...read(path).matchAll(/^#include "(.*)"/gm)];
  const beside = (name: string) => posix.join(posix.dirname(path), name.replaceAll('\\', '/'));
  return [path, ...names.flatMap(([, name]) => included(beside(name)))];
}

/** What a game includes to have these entries of the glue. */
export const withHeader = (entries: string[]) =>
  included(entries[0]).includes(HEADER) ? entries : [HEADER, ...entries];

/** The path of a new .dme of the declarations, then `includes`. `files` add to ours, or replace them. */
export function project(includes: string[], files: Files = {}, defines: string[] = []): string {
  const lines = [
    ...defines.map((name) => `#define ${name}`),
    ...[...Object.keys(DECLARATIONS), ...includes].map((path) => `#include "${path}"`),
  ];
  const all = { ...DECLARATIONS, ...OURS, ...files, 'game.dme': `${lines.join('\n')}\n` };
  return join(scratch(all), 'game.dme');
}

/** What one of this folder's Python scripts prints for a project. */
export function inspect(script: string, dme: string) {
  const command = [python, '-B', join(import.meta.dir, script), dme, GAME];
  const { success, stdout, stderr } = Bun.spawnSync(command);
  if (!success || stderr.length > 0) throw new Error(`DM did not parse: ${stderr}`);
  return JSON.parse(stdout.toString());
}
