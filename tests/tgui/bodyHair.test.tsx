import { expect, test } from 'bun:test';
import { fireEvent, screen } from '@testing-library/react';
import { BROWN, checkbox, chooseTab, isOn, openHair, TAN, tab, views } from './bodySupport.js';
import { button, click, enter, pause, press, status } from './editorSupport.js';

const BRAID = {
  name: 'Braid',
  zone: 64,
  outer: 0,
  pixels: { '5,5': BROWN, '5,20': BROWN },
} as const;
const pip = (view: string) => tab(view).getAttribute('aria-description');
const tip = () => screen.queryByRole('tooltip')?.textContent;

test('a stroke goes to the view on show, and lights its pip at once', () => {
  const editor = openHair({ pixels: { '1,1': TAN } });
  expect([pip('Front'), pip('Back')]).toEqual(['Painted', 'Blank']);
  chooseTab('Back');
  editor.drag([[3, 4]]);
  expect(editor.acts[0]).toEqual(['setView', { dir: '1' }]);
  expect(editor.transactions()).toMatchObject([{ type: 'pencil', dir: '1', color: `${BROWN}ff` }]);
  expect(pip('Back')).toBe('Painted');
  expect(screen.getByRole('img', { name: 'Preview' }).getAttribute('src')).toBe('data:,side');
});

test('floating paint is committed on the view that it came from', () => {
  const editor = openHair({ pixels: { '1,1': TAN } });
  click('Select');
  editor.drag([
    [1, 1],
    [2, 1],
  ]);
  press('H', { shiftKey: true });
  click('Turn right');
  expect(editor.acts).toMatchObject([
    ['spriteEditorCommand', { transaction: { type: 'move', dir: '2' } }],
    ['setView', { dir: '8' }],
  ]);
});

test('a locked view says why, and takes no paint', () => {
  const editor = openHair({ lockedDirections: ['1'], visibleView: '1' });
  editor.drag([[3, 4]]);
  expect(editor.canvas.textContent).toContain('You need a mirror');
  expect(editor.acts).toEqual([]);
});

test('a new appendage is chosen and painted before the server has answered', () => {
  const editor = openHair();
  click('Add appendage');
  editor.drag([[3, 4]]);
  enter('Appendage name', ' <b>Top</b>  knot');
  expect(isOn(tab('Top knot'), 'selected')).toBe(true);
  expect(editor.transactions()).toEqual([]);
  chooseTab('Base hair');
  editor.update({ pieces: [{ name: 'Appendage 1', zone: 8, outer: 0 }], focusLayer: 'a1' });
  expect(editor.transactions()).toMatchObject([{ layer: 2, layerId: 'a1' }]);
  expect(isOn(tab('Base hair'), 'selected')).toBe(true);
});

test('its strokes, done or under way, follow it to the id that the server gives it', () => {
  const editor = openHair();
  click('Add appendage');
  editor.drag([[3, 4]]);
  const pointer = { pointerId: 1, clientX: 5, clientY: 5 };
  fireEvent.pointerDown(editor.canvas, pointer);
  const piece = { id: 'a7', name: 'Appendage 1', zone: 8, outer: 0 } as const;
  editor.update({ pieces: [piece], focusLayer: 'a7' });
  fireEvent.pointerUp(editor.canvas, pointer);
  expect(editor.transactions()).toMatchObject([{ layerId: 'a7' }, { layerId: 'a7' }]);
  expect(isOn(tab('Appendage 1'), 'selected')).toBe(true);
});

test("an appendage's panel, Clear and Emissive name its layer", () => {
  const editor = openHair({ pieces: [BRAID, { ...BRAID, name: 'Other' }] });
  chooseTab('Braid');
  click('Crown');
  fireEvent.click(checkbox('Emissive'));
  click('Copy to over-hat layer');
  expect(isOn(tab('Braid (over)'), 'selected')).toBe(true);
  expect(screen.queryByRole('button', { name: 'Add appendage' })).toBeNull();
  click('Under hats');
  click('Clear direction');
  click('Remove appendage');
  const [braid, copy] = [
    { ...BRAID, zone: 16 },
    { id: 'a5', name: 'Braid (over)', outer: 1 } as const,
  ];
  editor.update({ pieces: [braid, { ...braid, ...copy }, { ...BRAID, id: 'a2', name: 'Other' }] });
  expect(editor.acts).toEqual([
    ['setAppendageZone', { id: 'a1', zone: 16 }],
    ['setEmissive', { dir: '2', enabled: true, layer: 'a1' }],
    ['copyToOverHat', { id: 'a1' }],
    ['setAppendageKind', { id: 'a5', outer: 0 }],
    ['clear', { dir: '2', layer: 'a5' }],
    ['removeAppendage', { id: 'a5' }],
  ]);
  expect(isOn(tab('Braid'), 'selected')).toBe(true);
});

test("an appendage's other view cannot be painted until it has come", () => {
  const editor = openHair({ pieces: [BRAID] });
  chooseTab('Braid');
  chooseTab('Back');
  editor.drag([[3, 4]]);
  expect(editor.transactions()).toEqual([]);
  editor.update({ visibleView: '1' });
  editor.drag([[3, 4]]);
  expect(editor.transactions()).toMatchObject([{ layerId: 'a1', dir: '1' }]);
});

test('a hat leaves, trims or hides a piece, and comes off for the base hair', () => {
  const editor = openHair({ pieces: [BRAID] });
  const panel = () => screen.getByRole('group', { name: 'Appendage' }).textContent;
  const tips = () => [5, 20].map((y) => editor.hover([5, y]) && tip());
  chooseTab('Braid');
  click('Fedora');
  expect(panel()).toContain('The fedora does not cover');
  expect(tips()).toEqual([undefined, undefined]);
  click('Winter hood');
  expect(tips()).toEqual(['Trimmed by the winter hood', undefined]);
  click('Over hats');
  expect(tips()).toEqual(['Hidden by the winter hood', 'Hidden by the winter hood']);
  chooseTab('Base hair');
  expect(editor.sent('setTryOn')).toEqual([{ hat: 'fedora' }, { hat: 'hood' }, { hat: null }]);
});

test('facial hair has a base of its own, and no layers', () => {
  openHair({ pieces: null });
  expect(screen.getByText('Base facial hair')).toBeDefined();
  expect(screen.queryByRole('tablist', { name: 'Layers' })).toBeNull();
});

test('a hairstyle is searched for, and the keys stay in its box', () => {
  const editor = openHair();
  click('Hairstyle');
  fireEvent.keyDown(button('Afro'), { key: 'e' });
  enter('Search', 'long b');
  click('Hair colour');
  expect(editor.acts).toEqual([
    ['setHairStyle', { style: 'Long Bob' }],
    ['pickHairColor', {}],
  ]);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(isOn(button('Pencil'))).toBe(true);
});

test('the arrows step round the hairstyles, each press from the last, answered or not', () => {
  const editor = openHair();
  const shown = () => button('Hairstyle').textContent;
  for (let presses = 0; presses < 3; presses++) click('Next hairstyle');
  editor.update({ hairStyle: 'Bob' });
  expect(shown()).toBe('Afro');
  editor.update({ hairStyle: 'Afro' });
  click('Previous hairstyle');
  editor.update({ hairStyle: 'Long Bob' });
  // An undo.
  editor.update({ hairStyle: 'Afro' });
  expect(shown()).toBe('Afro');
  editor.update({ canChangeHair: 0 });
  click('Next hairstyle');
  const styles = ['Bob', 'Long Bob', 'Afro', 'Long Bob'];
  expect(editor.sent('setHairStyle')).toEqual(styles.map((style) => ({ style })));
});

test('a step that the server ignores is taken back', async () => {
  openHair();
  click('Next hairstyle');
  await pause(3050);
  expect(button('Hairstyle').textContent).toBe('Bald');
}, 15_000);

test('each hat is shown on the head, with the layers that it leaves', () => {
  openHair({ pieces: [{ ...BRAID, outer: 1 }], guides: views('data:,side', 'data:,head') });
  chooseTab('Braid');
  const stack = (name: string) =>
    Array.from(button(name).querySelectorAll('img, canvas'), (part) => {
      const isTrimmed = part.parentElement?.querySelector('clipPath');
      return part.getAttribute('src') ?? (isTrimmed ? 'trimmed' : 'whole');
    });
  expect(stack('No hat')).toEqual(['data:,head', 'whole', 'whole']);
  expect(stack('Fedora')).toEqual(['data:,head', 'trimmed', 'data:,30', 'whole']);
  expect(stack('Winter hood')).toEqual(['data:,head', 'trimmed', 'data:,94']);
});

test("an appendage's tab says where it attaches", () => {
  openHair({ pieces: [BRAID] });
  expect(tab('Braid').textContent).toContain('Down the back');
});

test('a blended swatch is named as saved, and paints as blended', () => {
  const editor = openHair({ customPalette: ['#d8d8d8', '#ff0000'] });
  fireEvent.click(checkbox('Blend with hair colour'));
  editor.update({
    colorMode: 'hair',
    displayTint: BROWN,
    availableColors: [BROWN, TAN, '#5a3319'],
  });
  expect(isOn(button('#ff0000'), 'disabled')).toBe(true);
  press('[');
  editor.drag([[3, 4]]);
  fireEvent.click(checkbox('Blend with hair colour'));
  expect(editor.acts).toMatchObject([
    ['setColorMode', { mode: 'hair' }],
    ['selectCustomColor', { color: '#d8d8d8' }],
    ['spriteEditorCommand', { transaction: { color: expect.stringMatching(/^#5a3319/) } }],
    ['setColorMode', { mode: 'literal' }],
  ]);
});

test('the eyedropper takes paint at once, and asks for the guide only while it shows', () => {
  const editor = openHair({ pixels: { '1,1': TAN } });
  editor.drag([[1, 1]], { altKey: true });
  expect(isOn(button(TAN))).toBe(true);
  editor.update({ brush: TAN });
  click(BROWN);
  editor.drag([[2, 2]], { altKey: true });
  // The server never reported the pick in between.
  editor.update({ brush: TAN });
  expect(isOn(button(TAN))).toBe(true);
  click('Guide');
  editor.drag([[3, 3]], { altKey: true });
  expect(editor.sent('sampleGuide')).toEqual([1, 2].map((at) => ({ dir: '2', x: at, y: at })));
});

test('Copy all adds the base that the game sends, and the paste quotes it', () => {
  const editor = openHair({ baseCopyResult: { request: 7, error: 1 } });
  click('Select');
  editor.drag([
    [0, 0],
    [1, 0],
  ]);
  press('C', { ctrlKey: true, shiftKey: true });
  expect(editor.sent('copyBaseLayer')).toEqual([{ request: 8, dir: '2', rect: [0, 0, 1, 0] }]);
  const base = { request: 8, source: 'editor-1', width: 32, height: 32 };
  const pixels = { palette: ['#00000000', '#123456ff'], codes: '1'.padEnd(1024, '0') };
  editor.update({ baseCopyResult: { ...base, ...pixels } });
  press('v', { ctrlKey: true });
  press('Enter');
  expect(editor.transactions()).toMatchObject([
    { baseCopy: 8, baseCopySource: 'editor-1', palette: expect.arrayContaining(['#123456ff']) },
  ]);
  editor.drag([
    [0, 0],
    [1, 0],
  ]);
  press('C', { ctrlKey: true, shiftKey: true });
  editor.update({ baseCopyResult: { request: 9, error: 1 } });
  expect(status()).toContain('Only the paint was copied');
});

test('a copy of the base keeps its place on the head under a hairstyle with another lift', () => {
  const editor = openHair();
  click('Select');
  editor.drag([
    [4, 10],
    [5, 10],
  ]);
  press('C', { ctrlKey: true, shiftKey: true });
  const base = { request: 1, source: 'editor-1', origin: [1, 6], width: 32, height: 32 };
  const codes = `${'0'.repeat(10 * 32 + 4)}1`.padEnd(1024, '0');
  editor.update({ baseCopyResult: { ...base, palette: ['#00000000', '#123456ff'], codes } });
  editor.update({ baseCopyInfo: { source: 'editor-1', origin: [0, 2], height: 32 } });
  press('v', { ctrlKey: true });
  press('Enter');
  expect(editor.transactions()).toMatchObject([{ area: [5, 6, 5, 6] }]);
});

test('without permission, glow can only be switched off', () => {
  const editor = openHair({ emissiveAllowed: 0, emissive: views(0, 1) });
  fireEvent.click(checkbox('Emissive'));
  chooseTab('Back');
  fireEvent.click(checkbox('Emissive'));
  expect(editor.sent('setEmissive')).toEqual([{ dir: '2', enabled: false }]);
});
