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
import { pack, ROOT, run, scratch } from '../support/scratch.mjs';

// Each block's first line is a comment with its file's path.
const replaced = codeBlocks('docs/adopting.md', 'ts').map((code) => [
  code.match(/^\/\/ (.+)/)[1],
  code,
]);
const COMMON = './tgui/packages/tgui/interfaces/common';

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
});
run(project, ['npm', 'add', pack()]);

async function bundle(entry) {
  const path = scratch();
  const stats = await promisify(rspack)({
    context: project,
    mode: 'production',
    entry,
    target: ['web', 'browserslist:edge >= 123'],
    output: { path, filename: 'tgui.bundle.js' },
    performance: false,
    resolve: { extensions: ['.tsx', '.ts', '.js', '.jsx'] },
    module: {
      // As in tgui: node_modules is not excluded, and with no target the loader emits ES5.
      rules: [
        {
          test: /\.([tj]sx?|cjs)$/,
          loader: 'builtin:swc-loader',
          options: { jsc: { parser: { syntax: 'typescript', tsx: true } } },
        },
      ],
    },
  });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString('errors-warnings'));
  assert.deepEqual(readdirSync(path), ['tgui.bundle.js']);
  return readFileSync(join(path, 'tgui.bundle.js'), 'utf8');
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
await page.addScriptTag({ content: await bundle('./everything.ts') });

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
  const modules = async (entry) => (await bundle(entry)).match(/AGFzbQ[\w+/=]+/g);
  assert.equal((await modules('./drop-ins.ts')).length, 1);
  for (const base64 of await modules('./everything.ts')) {
    for (const path of [ROOT, `${homedir()}/`, '/registry/'])
      assert.ok(!atob(base64).includes(path), path);
  }
});

test("the declarations fit the game's own sprite types", () => {
  const options =
    '--noEmit --strict --isolatedModules --target es2022 --module preserve --moduleResolution bundler';
  assert.equal(run(project, ['tsc', ...options.split(' '), 'everything.ts']), '');
});
