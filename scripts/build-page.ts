/** `npm run build:page`: the practice station's page, where `graffiti serve` looks for it. */
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, Logger } from 'sass';
import { main, ROOT } from './shell.js';

const WWW = join(ROOT, 'www');
const PAGE = join(ROOT, 'dist/www');
const MODULES = join(ROOT, 'node_modules');

/** Bundles the page. The page takes its windows from pkg/, as a game does. */
export async function buildPage(): Promise<void> {
  await Bun.build({
    entrypoints: ['station/main.tsx', 'viewer/main.ts'].map((entry) => join(WWW, entry)),
    root: WWW,
    outdir: PAGE,
    define: { 'process.env.NODE_ENV': '"production"' },
    jsx: { runtime: 'automatic', development: false },
  });
  // tgui-core's own style sheets use syntax that Sass warns of.
  const options = { loadPaths: [MODULES], logger: Logger.silent };
  const { css } = compile(join(WWW, 'station/style.scss'), options);
  writeFileSync(join(PAGE, 'station/style.css'), css);
  for (const file of ['index.html', 'viewer/index.html', 'viewer/style.css'])
    cpSync(join(WWW, file), join(PAGE, file));
  cpSync(join(ROOT, 'pkg/windows.css'), join(PAGE, 'windows.css'));
  const fonts = ['solid-900', 'regular-400'].map((face) => `webfonts/fa-${face}.woff2`);
  for (const file of ['css/all.min.css', ...fonts])
    cpSync(join(MODULES, '@fortawesome/fontawesome-free', file), join(PAGE, 'icons', file));
}

if (import.meta.main) await main(buildPage);
