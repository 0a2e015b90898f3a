/** Resolving our DM's names against the game's declarations. Nothing here compiles or runs DM. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/scratch.mjs';
import { ENTRIES, type Files, HEADER, inspect, project, read, withHeader } from './project.js';

/** One way in which a game may compile our DM. */
export type Build = { name: string; includes: string[]; files?: Files; defines?: string[] };

/** Each entry of both lists is `file:line: text`. */
type Resolved = { findings: string[]; unused: string[] };

const resolved = new Map<Build, Resolved>();

export function resolve(build: Build): Resolved {
  const { includes, files, defines } = build;
  const found = resolved.get(build) ?? inspect('names.py', project(includes, files, defines));
  resolved.set(build, found);
  return found;
}

const orders = [...ENTRIES.map((entry) => [entry]), ENTRIES, ENTRIES.toReversed()];

export const GLUE_BUILDS: Build[] = orders.flatMap((entries) => {
  const [name, includes] = [entries.join(', then '), withHeader(entries)];
  return [
    { name, includes },
    { name: `${name}, for unit tests`, includes, defines: ['UNIT_TESTS'] },
  ];
});

/** A macro is resolved only where it is used, so this uses each of the header's. */
function headerUses(): string {
  const macros = [...read(HEADER).matchAll(/^#define (\w+)(\(.*?\))? /gm)];
  // APHELION_GRAFFITI_EXPORT is only half of a call, which the other macros finish.
  const whole = macros.filter(([, name]) => name !== 'APHELION_GRAFFITI_EXPORT');
  const uses = whole.map(([, name, list = '']) => {
    const given = list.replace('...', '');
    return `/proc/use_${name}${given || '()'}\n\treturn ${name}${given}\n`;
  });
  return uses.join('');
}

export const HEADER_BUILD: Build = {
  name: HEADER,
  includes: [HEADER, 'uses.dm'],
  files: { 'uses.dm': headerUses() },
};

/** A build for each DM block of a page, beside the whole glue, with the page's own line numbers. */
export function snippetBuilds(page: string, text: string): Build[] {
  const blocks = [...text.matchAll(/^( *)```dm\n(.*?)^\1```$/gms)];
  if (blocks.length !== (text.match(/(```|~~~) *dm\b/gi) ?? []).length)
    throw new Error(`${page} has a DM block that is not fenced as \`\`\`dm`);
  return blocks.map(({ 1: indent, 2: block, index }) => {
    const line = text.slice(0, index).split('\n').length;
    // An include names a path in the game's checkout, and the glue is here already.
    const code = block.replace(new RegExp(`^${indent}(#include .*)?`, 'gm'), '');
    // Settings take effect only before the glue.
    const isSettings = /^(\s*(#|\/\/).*)*\s*$/.test(code);
    const [file, glue] = [`${page}.dm`, withHeader(ENTRIES)];
    return {
      name: `${page}:${line}`,
      includes: isSettings ? [file, ...glue] : [...glue, file],
      files: { [file]: '\n'.repeat(line) + code },
    };
  });
}

const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

export const MANUAL_BUILDS = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
  snippetBuilds(page, read(page)),
);

/** The declarations that none of `builds` uses. */
export function unusedDeclarations(builds = [...GLUE_BUILDS, HEADER_BUILD, ...MANUAL_BUILDS]) {
  return builds
    .map((build) => resolve(build).unused)
    .reduce((common, unused) => common.filter((name) => unused.includes(name)));
}
