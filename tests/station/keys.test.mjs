/** No shortcut of an editor reaches the game: real key presses, through tgui-core's own key handling. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { blankPage, launchChromium } from '../support/browser.mjs';
import { ROOT, run, scratch } from '../support/scratch.mjs';

const built = scratch();
run(ROOT, ['bun', 'build', '--production', 'tests/support/keysPage.tsx', '--outdir', built]);
const browser = await launchChromium();
after(() => browser.close());

/** A tgui page in a game whose skin has these `macros`. */
async function openPage(macros) {
  const page = await blankPage(browser);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addStyleTag({ path: join(built, 'keysPage.css') });
  await page.addScriptTag({ path: join(built, 'keysPage.js') });
  await page.evaluate((keys) => start(keys), macros);
  return {
    page,
    keyboard: page.keyboard,
    /** What the game has been sent since the last call. */
    async heard() {
      const sent = await page.evaluate(() => commands.splice(0));
      assert.deepEqual(errors, []);
      return sent;
    },
    /** Opens a window, clicks and focuses as the state says, and checks for the `shows` selector. */
    enter: (state = {}) =>
      page.evaluate(async ({ name, data, click, focus, menu, shows }) => {
        const find = (selector) => document.querySelector(selector);
        const rendered = () => new Promise((resolve) => setTimeout(resolve));
        show(name, data);
        if (click) find(click).click();
        if (menu) find(menu).dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
        if (focus) find(focus).focus();
        await rendered();
        if (shows && !find(shows)) throw new Error(`The window has no ${shows}`);
        acts.length = 0;
      }, state),
  };
}

// tgui runs a key's macro at every press, repeat and release that reaches it. With a macro on each
// key, the test therefore sees them all. For a key with no macro, tgui sends KeyDown and KeyUp.
const NAMED = ['Delete', 'Insert', 'Northeast', 'Southeast', 'Southwest', 'Northwest'];
const F_KEYS = Array.from({ length: 12 }, (_, at) => `F${at + 1}`);
const withMacros = await openPage([
  ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,-.',
  ...NAMED,
  ...F_KEYS,
]);
const plain = await openPage([]);
const SHORTCUTS = await plain.page.evaluate(() => shortcuts);

/** Holds a shortcut until it repeats, then lets its modifiers go before or after its key. */
async function strike(keyboard, shortcut, { modifiersFirst = false } = {}) {
  const names = shortcut.replace(/^\+$/, 'Shift+Equal').replace('Ctrl', 'Control').split('+');
  const key = names.pop().replace(/^[A-Z]$/, 'Key$&');
  for (const name of [...names, key]) await keyboard.down(name);
  if (modifiersFirst) for (const name of names) await keyboard.up(name);
  await keyboard.down(key);
  await keyboard.up(key);
  if (!modifiersFirst) for (const name of names) await keyboard.up(name);
}

const updates = JSON.parse(readFileSync(join(ROOT, 'tests/data/editor-updates.json'), 'utf8'));
const studio = { ...updates[0], defaultPalette: ['#e43b44'] };
const patched = updates.find((update) => update.editorPatch);
const wall = {
  ...studio,
  editorData: { ...studio.editorData, toolFlags: 13 },
  graffiti: { ...studio.graffiti, kind: 'surface' },
};

const views = (value) => ({ 2: value, 1: value, 4: value, 8: value });
const canvas = { palette: ['#00000000'], digits: 1, views: views('0'.repeat(1024)) };
const hair = {
  context: 'preferences',
  visibleView: '2',
  availableColors: ['#ff0000'],
  hairStyles: ['Bald', 'Bob'],
  hairStyle: 'Bald',
  canChangeHair: 1,
  editorData: {
    ...{ sprite: { width: 32, height: 32, dirs: 4, canvas }, toolFlags: 31 },
    ...{ undoStack: [], redoStack: [], serverPalette: ['#ff0000'], serverSelectedColor: '#ff0000' },
  },
};
const markings = {
  regions: views(Array(32).fill('1'.repeat(32))),
  regionZones: ['chest'],
  selectedZone: 'chest',
};

const CANVAS = '[aria-label=Canvas]';
const graffiti = (data, more) => ({ name: 'GraffitiEditor', data, shows: CANVAS, ...more });
const body = (data, more) => ({
  name: 'CustomSpriteEditor',
  data: { ...hair, ...data },
  shows: CANVAS,
  ...more,
});
const BLOCKED = { shows: `${CANVAS}[aria-disabled=true]` };
const focused = (selector) => ({ focus: selector, shows: `${selector}:focus` });

await plain.enter(graffiti(studio));
const TOOLS = await plain.page
  .locator('[aria-label=Tools] [role=button]')
  .evaluateAll((buttons) => buttons.map((button) => `[aria-label="${button.ariaLabel}"]`));

/** In a state that `holdsKeys`, such as a text field, no key at all reaches the game. */
const STATES = {
  ...Object.fromEntries(
    TOOLS.map((tool) => [
      `the studio, with ${tool.split('"')[1]}`,
      graffiti(studio, { click: tool, focus: CANVAS, shows: `${tool}[aria-pressed=true]` }),
    ]),
  ),
  'a wall': graffiti(wall),
  'a poster': graffiti({ ...wall, graffiti: { ...wall.graffiti, oneTile: 1, roundOnly: 1 } }),
  'graffiti, before its data': graffiti({}, { shows: null }),
  'graffiti, before its picture': graffiti({ graffiti: studio.graffiti }, BLOCKED),
  'graffiti, closing': graffiti(
    { ...studio, ...patched, editorPatch: { ...patched.editorPatch, ending: 1 } },
    BLOCKED,
  ),
  'graffiti, from another release': graffiti(
    { ...studio, graffitiProtocol: 0 },
    { shows: '[role=alert]' },
  ),
  'on a button': graffiti(studio, focused('[aria-label=Grid]')),
  'on a swatch': graffiti(studio, focused('.PaintSwatch')),
  "in a swatch's menu": graffiti(studio, { menu: '.PaintSwatch', shows: '[aria-label=Swatch]' }),
  'on a slider': graffiti(studio, { ...focused('[aria-label=Hue]'), holdsKeys: true }),
  'in a text field': graffiti(studio, { ...focused('[aria-label="Layer name"]'), holdsKeys: true }),
  hair: body({}),
  'hair, with Select': body({}, { click: '[aria-label=Select]' }),
  'hair, before its data': body({ editorData: null }, { shows: '.Graffiti-empty' }),
  'hair, with no body': body({ resourcesReady: 0, drawBounds: [] }, BLOCKED),
  'hair, in a locked view': body({ lockedDirections: ['2'] }, BLOCKED),
  'hair, choosing a style': body(
    {},
    { click: '[aria-label^=Hairstyle]', shows: 'dialog[open]', holdsKeys: true },
  ),
  'hair, looking at an import': body(
    { candidate: { source: 'import' } },
    { shows: 'dialog[open]', holdsKeys: true },
  ),
  markings: body(markings),
  'the salon, awaiting approval': body({ context: 'salon', salonState: 'awaiting approval' }),
  'the salon, applying': body({ context: 'salon', salonState: 'applying' }, { shows: '[inert]' }),
};

test('with no editor open, the same presses do reach the game', async () => {
  assert.ok(TOOLS.length > 0 && SHORTCUTS.includes('Ctrl+S'));
  const { enter, keyboard, heard } = withMacros;
  await enter(graffiti(studio));
  await enter({ name: 'CustomSpriteMirror' });
  // tgui has no name for the other keys, or handles them itself.
  for (const shortcut of SHORTCUTS.filter((name) => !/^([[\]=+]|Enter|Escape)$/.test(name))) {
    await strike(keyboard, shortcut);
    assert.deepEqual(await heard(), Array(3).fill(`macro ${shortcut.split('+').at(-1)}`));
  }
});

for (const [title, state] of Object.entries(STATES)) {
  test(`no shortcut reaches the game: ${title}`, async () => {
    const { enter, keyboard, heard } = withMacros;
    for (const shortcut of SHORTCUTS) {
      for (const modifiersFirst of /\w\+/.test(shortcut) ? [false, true] : [false]) {
        await enter(state);
        await strike(keyboard, shortcut, { modifiersFirst });
        assert.deepEqual(await heard(), [], shortcut);
      }
    }
    await plain.enter(state);
    await strike(plain.keyboard, 'W');
    assert.deepEqual(await plain.heard(), state.holdsKeys ? [] : ['KeyDown "W"', 'KeyUp "W"']);
  });
}

test("Ctrl+S in a dialog does not open the browser's own", async () => {
  await plain.enter(STATES['hair, looking at an import']);
  await plain.page.evaluate(() => {
    addEventListener('keydown', (event) => Object.assign(window, { pressed: event }), true);
  });
  await strike(plain.keyboard, 'Ctrl+S');
  assert.ok(await plain.page.evaluate(() => pressed.defaultPrevented));
});

test('a shortcut that is kept still does its work', async () => {
  await plain.enter(body({}));
  await strike(plain.keyboard, 'Ctrl+S');
  await strike(plain.keyboard, 'E');
  assert.deepEqual(await plain.page.evaluate(() => acts), ['saveDraft']);
  await plain.page.getByRole('button', { name: 'Eraser', pressed: true }).waitFor();
});

test('a key that the game has down gets its release, though it has become a shortcut', async () => {
  const { enter, keyboard, heard } = plain;
  await enter();
  await keyboard.down('KeyE');
  await enter(graffiti(wall));
  await keyboard.down('KeyE');
  await keyboard.up('KeyE');
  assert.deepEqual(await heard(), ['KeyDown "E"', 'KeyUp "E"']);

  for (const key of ['KeyS', 'Control', 'KeyS']) await keyboard.down(key);
  for (const key of ['KeyS', 'Control']) await keyboard.up(key);
  assert.deepEqual(await heard(), ['KeyDown "S"', 'KeyUp "S"']);

  await keyboard.down('KeyW');
  await enter(STATES['hair, looking at an import']);
  await keyboard.down('KeyW');
  await keyboard.up('KeyW');
  assert.deepEqual(await heard(), ['KeyDown "W"', 'KeyUp "W"']);
});

test('a shortcut held while its editor closes is kept to its release, and no longer', async () => {
  const { enter, keyboard, heard } = withMacros;
  await enter(graffiti(wall));
  await keyboard.down('KeyE');
  await enter();
  await keyboard.down('KeyE');
  await keyboard.up('KeyE');
  assert.deepEqual(await heard(), []);
  await keyboard.press('KeyE');
  assert.deepEqual(await heard(), ['macro E', 'macro E']);
});

test('a letter typed in a field is kept, though the field is left before its release', async () => {
  const { enter, keyboard, heard, page } = withMacros;
  await enter(STATES['in a text field']);
  await keyboard.down('KeyW');
  await page.locator(CANVAS).focus();
  await keyboard.down('KeyW');
  await keyboard.up('KeyW');
  assert.deepEqual(await heard(), []);
});
