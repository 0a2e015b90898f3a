/** Checks of the manual's text, which need nothing built. */
import { expect, test } from 'bun:test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/shell.js';

const DOCS = readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`);
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS.filter((path) => path.endsWith('.md'))];

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const prose = (page: string) => read(page).replace(/^ *```.*?^ *```/gms, '');

/** The anchors that GitHub gives a page's headings. */
function anchors(page: string): string[] {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** A page's relative links and images. `file` is a path from the project's root. */
function links(page: string) {
  return [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }),
  );
}

test.each(PAGES)('every link in %s resolves', (page) => {
  const broken = links(page).filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchors(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('every page and picture in docs/ has a link to it', () => {
  const linked = PAGES.flatMap((page) => links(page).filter(({ file }) => file !== page));
  expect(DOCS.filter((path) => !linked.some(({ file }) => file === path))).toEqual([]);
});

/** Each page's kinds of code block, and the folders of tests/ that run them. */
const RUN_BY = {
  'README.md sh': 'manual, package and station',
  'README.md js': 'package',
  'docs/adopting.md sh': 'dm',
  'docs/adopting.md dm': 'dm',
  'docs/adopting-bodies.md dm': 'dm',
  'docs/adopting-procs.md dm': 'dm, which resolves its names and cannot run it',
  'docs/adopting-windows.md sh': 'package',
  'docs/adopting-windows.md ts': 'package',
  'docs/adopting-windows.md tsx': 'package',
  'docs/cli.md console': 'manual',
  'docs/formats.md json': 'manual',
  'docs/javascript.md js': 'js-api',
  'docs/library.md sh': 'native-library, which tests what these commands build',
  'docs/library.md bash': 'manual, which runs its cargo and cp lines',
  'docs/library.md bat': 'none, as it needs Windows; manual compares it with the bash script',
  'docs/window-protocol.md json': 'manual',
};

test('no page has a kind of example that nothing runs', () => {
  const kinds = PAGES.filter((page) => page !== 'CHANGELOG.md').flatMap((page) =>
    [...read(page).matchAll(/^ *```(?!text)(\w+)/gm)].map(([, language]) => `${page} ${language}`),
  );
  expect(new Set(kinds)).toEqual(new Set(Object.keys(RUN_BY)));
});
