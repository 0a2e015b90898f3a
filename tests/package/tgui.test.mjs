/** The packed package in a project laid out and bundled as tgui is, following the manual. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { blankPage, launchChromium } from '../support/browser.mjs';
import { codeBlocks } from '../support/docs.mjs';
import { lendPackages, pack, ROOT, run, scratch } from '../support/scratch.mjs';

// Each block's first line is a comment with its file's path.
const examples = ['ts', 'tsx']
  .flatMap((language) => codeBlocks('docs/adopting-windows.md', language))
  .map((code) => code.match(/^\/\/ (\S+)\n(.*)/s).slice(1));
// The can's file keeps the game's own stencils, and the type of their data.
const replaced = examples.map(([path, code]) => [
  path,
  path.endsWith('/Crayon.tsx')
    ? `${code.replace(/\{\/\* (.+) \*\/\}/, '$1')} type Data = { selected_stencil: string };`
    : code,
]);
const TGUI = './tgui/packages/tgui';
const COMMON = `${TGUI}/interfaces/common`;
const INTERFACES = replaced.flatMap(([path]) => path.match(/interfaces\/(\w+)\.tsx$/)?.[1] ?? []);

const project = scratch({
  ...Object.fromEntries(replaced),
  'package.json': '{}',
  [`${COMMON}/SpriteEditor/Types/types.ts`]: `
    export enum Dir { NORTH = 1, SOUTH = 2, EAST = 4, WEST = 8 }
    export type StringLayer = string[][];
    export type SpriteData = {
      width: number; height: number; dirs: 1 | 4; backdrop: string; compactStrokes?: boolean; noPaste?: boolean;
      layers: { name: string; visible: boolean; data: { [dir in Dir]: StringLayer } }[];
    };`,
  'drop-ins.ts': `
    import * as canvas from '${COMMON}/CustomSpriteEditor/canvas';
    import * as codec from '${COMMON}/CustomSpriteEditor/graffitiCodec';
    import * as masks from '${COMMON}/SpriteEditor/strokeMask';
    import type { SpriteData } from '${COMMON}/SpriteEditor/Types/types';
    function draw(update: canvas.CompactSprite, sent: Record<string, canvas.SentView>) {
      const data: SpriteData = canvas.decodeCanvas(canvas.fillSentViews(update, sent).sprite);
      const stroke = { ...masks.strokeLayer(data, 0), ...masks.strokePixels(new Map([['0', [1, 0]]]), data) };
      return { frame: codec.shownFrame(data.layers[0].data[2]), stroke };
    }
    Object.assign(globalThis, { canvas, codec, masks, draw });`,
  'everything.ts': `
    import './drop-ins';
    import * as api from 'aphelion-graffiti';
    Object.assign(globalThis, { api });`,
  [`${TGUI}/backend.ts`]: `
    export const backend = { data: {} as unknown, acts: [] as unknown[] };
    const act = (action: string, payload: Record<string, unknown> = {}) => void backend.acts.push([action, payload]);
    export const useBackend = <Data,>() => ({ act, data: backend.data as Data });`,
  [`${TGUI}/layouts.tsx`]: `
    import type { PropsWithChildren } from 'react';
    type Props = PropsWithChildren<{ title?: string; width: number; height: number }>;
    export const Window = ({ width, height, children }: Props) => <div style={{ width, height }}>{children}</div>;
    Window.Content = ({ scrollable, children }: PropsWithChildren<{ scrollable?: boolean }>) => (
      <div data-scrollable={scrollable} style={{ height: '100%' }}>{children}</div>
    );`,
  'tgui.css': '.TguiOwn { color: red }',
  'windows.tsx': `
    import './tgui.css';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import { backend } from '${TGUI}/backend';
    ${INTERFACES.map((name) => `import { ${name} } from '${TGUI}/interfaces/${name}';`).join('')}
    const interfaces = { ${INTERFACES} };
    const root = createRoot(document.body.appendChild(document.createElement('div')));
    function show(name: keyof typeof interfaces, data: object) {
      Object.assign(backend, { data, acts: [] });
      root.render(createElement(interfaces[name]));
    }
    Object.assign(globalThis, { backend, show });`,
});
run(project, ['npm', 'add', pack()]);
lendPackages(project, ['react', 'react-dom', 'tgui-core', '@types']);

/** Bundles `entry` as tgui's build does, and returns the text of each of `files`. */
async function bundle(entry, files = ['tgui.bundle.js']) {
  const path = scratch();
  const stats = await promisify(rspack)({
    context: project,
    mode: 'production',
    entry,
    target: ['web', 'browserslist:edge >= 123'],
    output: { path, publicPath: '/', filename: 'tgui.bundle.js', cssFilename: 'tgui.bundle.css' },
    experiments: { css: true },
    performance: false,
    resolve: { extensions: ['.tsx', '.ts', '.js', '.jsx'] },
    module: {
      // As in tgui: node_modules is not excluded, and with no target the loader emits ES5.
      rules: [
        {
          test: /\.([tj]sx?|cjs)$/,
          loader: 'builtin:swc-loader',
          options: {
            jsc: {
              parser: { syntax: 'typescript', tsx: true },
              transform: { react: { runtime: 'automatic' } },
            },
          },
        },
      ],
    },
  });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString('errors-warnings'));
  assert.deepEqual(readdirSync(path).sort(), files.toSorted());
  return files.map((file) => readFileSync(join(path, file), 'utf8'));
}

const browser = await launchChromium();
after(() => browser.close());
const page = await blankPage(browser);
await page.evaluate(() => {
  globalThis.compiled = 0;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Real, args) => ++compiled && new Real(...args),
  });
});
const [everything] = await bundle('./everything.ts');
await page.addScriptTag({ content: everything });
const [windows, styles] = await bundle('./windows.tsx', ['tgui.bundle.js', 'tgui.bundle.css']);

/** A symbol that React and its JSX runtime both hold. */
const REACT = 'react.transitional.element';

function typeCheck(...more) {
  const options =
    '--noEmit --strict --isolatedModules --target es2022 --module preserve --moduleResolution bundler';
  return run(project, ['tsc', ...options.split(' '), '--types', 'react', ...more]);
}

test('nothing is compiled until it is used', async () => {
  assert.deepEqual(
    await page.evaluate(() => [compiled, codec.shownAlpha(51), compiled]),
    [0, 64, 1],
  );
});

test('the classic script gives the published hash', async () => {
  const text = readFileSync(join(ROOT, 'tests/data/pinned-piece.json'), 'utf8');
  const hash = await page.evaluate(
    (piece) => api.artHash(api.flatten(api.parsePiece(piece))),
    text,
  );
  assert.equal(hash, 'dfb8008c48fd821254c6be4f72e292bc');
});

test('the drop-ins draw an update', async () => {
  const canvas = { palette: ['#00000000', '#ab000066'], digits: 1, views: { 2: '01' } };
  const drawn = await page.evaluate((update) => draw(update, {}), {
    width: 2,
    height: 1,
    compactStrokes: 1,
    canvas,
  });
  assert.deepEqual(drawn, { frame: [['#00000000', '#ab000080']], stroke: { layer: 1, mask: '2' } });
});

test('pictureFitsMiddleHalf reads real pixels', async () => {
  const fits = await page.evaluate(async () => {
    const picture = async (width, x) => {
      const source = Object.assign(document.createElement('canvas'), { width, height: 32 });
      source.getContext('2d').fillRect(x, 31, 1, 1);
      const image = Object.assign(new Image(), { src: source.toDataURL() });
      await image.decode();
      return image;
    };
    const images = await Promise.all([
      ...[15, 16, 47, 48].map((x) => picture(64, x)),
      picture(32, 20),
    ]);
    const results = images.map(canvas.pictureFitsMiddleHalf);
    HTMLCanvasElement.prototype.getContext = () => null;
    return [...results, canvas.pictureFitsMiddleHalf(images[1])];
  });
  assert.deepEqual(fits, [false, true, true, false, false, false]);
});

test('the drop-ins alone bring one wasm module, and neither names the machine that built it', async () => {
  const modules = (script) =>
    script.match(/AGFzbQ[\w+/="',\s]+/g).map((parts) => parts.replace(/["',\s]/g, ''));
  const [dropIns] = await bundle('./drop-ins.ts');
  const [core] = modules(everything).toSorted((one, other) => one.length - other.length);
  assert.ok(modules(dropIns).join() === core);
  for (const base64 of modules(everything)) {
    for (const path of [ROOT, `${homedir()}/`, '/registry/'])
      assert.ok(!atob(base64).includes(path), path);
  }
});

test("the declarations fit the game's own sprite types", () => {
  assert.equal(typeCheck('everything.ts'), '');
});

test('the files to copy are those that the manual shows', () => {
  const copied = ['windows', 'codecs'].flatMap((name) => {
    const folder = join(ROOT, 'tgui-files', name);
    return readdirSync(folder, { recursive: true })
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => [
        `tgui/packages/tgui/interfaces/${path}`,
        readFileSync(join(folder, path), 'utf8'),
      ]);
  });
  const whole = examples.filter(([path]) => !path.endsWith('/Crayon.tsx'));
  assert.deepEqual(Object.fromEntries(copied), Object.fromEntries(whole));
});

test("the wrappers bring the styles once, after tgui's own", () => {
  assert.ok(styles.startsWith('.TguiOwn'));
  assert.equal(styles.split('.Graffiti-art--damaged').length, 2);
});

test("the wrappers compile strictly with the game's type for act", () => {
  // tgui-core's own declarations do not pass.
  assert.equal(typeCheck('--jsx', 'react-jsx', '--skipLibCheck', 'windows.tsx'), '');
});

test('only the windows bring React, and not its development runtime', () => {
  assert.ok(windows.includes(REACT) && !everything.includes(REACT));
  const pkg = join(project, 'node_modules/aphelion-graffiti/pkg');
  const imports = readFileSync(join(pkg, 'windows.mjs'), 'utf8').match(/react\/jsx[\w-]+/g);
  assert.deepEqual([...new Set(imports)], ['react/jsx-runtime']);
});

test("the manual's windows open one after another in a page, draw and act", async () => {
  const pooled = await blankPage(browser);
  const errors = [];
  pooled.on('pageerror', (error) => errors.push(error));
  pooled.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  pooled.setDefaultTimeout(10_000);
  // As in Font Awesome, an icon is a glyph, which must not become part of a button's name.
  await pooled.addStyleTag({ content: `${styles} .Icon::before { content: '\uf067' }` });
  await pooled.addScriptTag({ content: windows });
  assert.deepEqual(errors, []);
  const show = (name, data) => pooled.evaluate((args) => show(...args), [name, data]);
  const press = async (name) => {
    await pooled.getByRole('button', { name, exact: true }).press('Enter');
    return pooled.evaluate(() => backend.acts.at(-1));
  };
  const drawn = (canvas) =>
    canvas.evaluate((one) => [
      getComputedStyle(one).imageRendering,
      ...one.getContext('2d').getImageData(31, 31, 1, 1).data,
    ]);
  const art = { w: 32, pal: '#ff000066', grid: `g1${'81'.repeat(128)}`, glow: '' };
  const halfRed = ['pixelated', 255, 0, 0, 128];

  await show('Crayon', {});
  await pooled.locator('[data-scrollable=true]').getByText('The stencil sections').waitFor();
  const entry = { id: '1', name: 'Red', description: '', created: '', layers: 1, thumb: art };
  const graffitiLibrary = { entries: [entry], count: 1, cap: 50 };
  await show('Crayon', { graffiti: { tab: 'graffiti' }, graffitiLibrary });
  assert.deepEqual(await drawn(pooled.getByRole('img', { name: 'Red' })), halfRed);
  assert.equal(await pooled.locator('[data-scrollable=true]').count(), 0);
  assert.deepEqual(await press('Paint'), ['graffitiArm', { id: '1' }]);

  await show('GraffitiAdminPanel', {
    rows: [{ pid: 'p', ckey: 'ann', x: 1, state: 'shown', art }],
  });
  await press('View larger');
  assert.deepEqual(await drawn(pooled.getByRole('img', { name: 'Graffiti by ann' })), halfRed);
  await pooled.keyboard.press('Escape');
  await pooled.locator('dialog').waitFor({ state: 'detached' });
  assert.deepEqual(await press('Jump'), ['jump', { pid: 'p' }]);

  const picture = `data:image/png;base64,${(await pooled.screenshot()).toString('base64')}`;
  await show('CustomSpriteMirror', { mode: 'approval', token: 't', after: { 2: picture } });
  assert.deepEqual(await press('Accept permanently'), ['acceptPermanent', { token: 't' }]);
  await show('CustomSpriteMirror', { mode: 'result', before: null, after: null });
  assert.deepEqual(await press('Done'), ['close', {}]);
  assert.equal((await pooled.locator('.GraffitiMirror').boundingBox()).height, 240);

  const [update] = JSON.parse(readFileSync(join(ROOT, 'tests/data/editor-updates.json'), 'utf8'));
  await show('GraffitiEditor', update);
  await pooled.getByRole('application', { name: 'Canvas' }).click();
  await pooled.waitForFunction(() => JSON.stringify(backend.acts).includes('pencil'));

  const blank = '0'.repeat(1024);
  const canvas = {
    palette: ['#00000000'],
    digits: 1,
    views: { 2: blank, 1: blank, 4: blank, 8: blank },
  };
  const sprite = { width: 32, height: 32, dirs: 4, canvas };
  const colors = { serverPalette: ['#ff0000'], serverSelectedColor: '#ff0000' };
  const editorData = { sprite, toolFlags: 31, undoStack: [], redoStack: [], ...colors };
  await show('CustomFacialHairEditor', {
    editorData,
    availableColors: ['#ff0000'],
    visibleView: '2',
  });
  await press('Fill');
  await pooled.getByRole('application', { name: 'Canvas' }).click();
  assert.deepEqual(await drawn(pooled.locator('[data-layer=hair]')), ['pixelated', 255, 0, 0, 255]);
  assert.deepEqual(await press('Save and close'), ['save', {}]);
  assert.deepEqual(errors, []);
});
