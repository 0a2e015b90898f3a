import { afterEach, expect, mock, spyOn, test } from 'bun:test';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import { button, click, openEditor, type Point, press, status } from './editorSupport.js';

const RED = '#e43b44';
const maskOf = (text: string) =>
  encodeStrokeMask(
    text.split(' ').map((point) => point.split(',').map(Number) as Point),
    32,
    32,
  );
const path = (text: string) =>
  text.split(' ').map((point) => point.split(',').map(Number) as Point);
const DOTS = { layers: [{ pixels: { '1,1': RED, '2,1': RED, '9,9': '#0099db' } }] };

afterEach(() => mock.restore());

test('a drag is one stroke, on the chosen layer, in the chosen colour', () => {
  const editor = openEditor({ layers: [{ pixels: {} }, { pixels: {} }] });
  fireEvent.click(screen.getByRole('tab', { name: 'Layer 2' }));
  click(RED);
  editor.drag(path('0,0 2,1'));
  expect(editor.transactions()).toMatchObject([
    {
      type: 'pencil',
      layer: 2,
      layerId: 'l2',
      dir: '2',
      color: `${RED}ff`,
      mask: maskOf('0,0 1,0 2,1'),
    },
  ]);
});

test.each([
  ['Line', [], '0,0 9,9 2,0', '0,0 1,0 2,0'],
  ['Rectangle', [], '0,0 2,2', '0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2'],
  ['Rectangle', ['Filled'], '0,0 2,2', '0,0 1,0 2,0 0,1 1,1 2,1 0,2 1,2 2,2'],
  ['Ellipse', [], '0,0 3,3', '1,0 2,0 0,1 3,1 0,2 3,2 1,3 2,3'],
  ['Pencil', ['Mirror left to right', 'Mirror top to bottom'], '0,1', '0,1 31,1 0,30 31,30'],
  ['Replace colour', [], '1,1', '1,1 2,1'],
  ['Eraser', [], '0,1 1,1', '1,1'],
])('%s %p', (tool, options, drag, pixels) => {
  const editor = openEditor(DOTS);
  for (const name of [tool, ...options]) click(name);
  editor.drag(path(drag));
  expect(editor.transactions()).toMatchObject([{ mask: maskOf(pixels) }]);
});

test('the brush grows by key, and a Shift-click joins up with the last stroke', () => {
  const editor = openEditor();
  editor.drag([[0, 0]]);
  editor.drag([[0, 2]], { shiftKey: true });
  press('=');
  editor.drag([[5, 5]]);
  const masks = ['0,0', '0,0 0,1 0,2', '4,4 5,4 4,5 5,5'];
  expect(editor.transactions()).toMatchObject(masks.map((pixels) => ({ mask: maskOf(pixels) })));
});

test('the right button and a cancelled pointer paint nothing', () => {
  const editor = openEditor();
  editor.drag(path('0,0 3,3'), { button: 2 });
  fireEvent.pointerDown(editor.canvas, { pointerId: 1, clientX: 5, clientY: 5 });
  fireEvent.pointerCancel(editor.canvas, { pointerId: 1 });
  fireEvent.pointerUp(editor.canvas, { pointerId: 1, clientX: 50, clientY: 50 });
  expect(editor.acts).toEqual([]);
});

test('the keyboard alone can draw', () => {
  const editor = openEditor();
  for (const key of ['ArrowUp', ' ', 'ArrowRight']) fireEvent.keyDown(editor.canvas, { key });
  fireEvent.keyUp(editor.canvas, { key: ' ' });
  expect(editor.transactions()).toMatchObject([{ mask: maskOf('16,15 17,15') }]);
});

test('Alt-click takes a colour without changing tools', () => {
  const editor = openEditor(DOTS);
  press('g');
  editor.drag([[9, 9]], { altKey: true });
  editor.drag([[1, 1]]);
  expect(editor.transactions()).toMatchObject([
    { type: 'bucket', point: [1, 1], color: '#0099dbff' },
  ]);
});

test('shortcuts work in any alphabet, never reach the game, and leave text boxes alone', () => {
  openEditor();
  const passedOn: string[] = [];
  const game = ({ key }: KeyboardEvent) => passedOn.push(key);
  document.addEventListener('keydown', game);
  press('у', { code: 'KeyE' });
  press('w');
  document.removeEventListener('keydown', game);
  fireEvent.keyDown(screen.getByRole('textbox', { name: 'Layer name' }), { key: 'g' });
  expect(button('Eraser').getAttribute('aria-pressed')).toBe('true');
  expect(passedOn).toEqual(['w']);
});

function selectDots() {
  const editor = openEditor(DOTS);
  press('m');
  editor.drag(path('1,1 2,1'));
  return editor;
}

test('a dragged selection goes as one move', () => {
  const editor = selectDots();
  editor.drag(path('1,1 3,3 4,6'));
  expect(editor.transactions()).toMatchObject([
    { type: 'move', rect: [1, 1, 2, 1], offset: [3, 5] },
  ]);
});

test('a right-drag subtracts, and a cut takes only what is left', () => {
  const editor = selectDots();
  editor.drag([[1, 1]], { button: 2 });
  press('x', { ctrlKey: true });
  expect(editor.transactions()).toMatchObject([{ area: [2, 1, 2, 1], palette: ['#00000000'] }]);
});

test.each([
  ['Enter', () => press('Enter'), []],
  ['another tool', () => press('b'), []],
  ['Ctrl+S', () => press('s', { ctrlKey: true }), ['saveDraft']],
  [
    'another tab',
    () => fireEvent.click(screen.getByRole('tab', { name: 'Stencils' })),
    ['openTab'],
  ],
  ['the page going', () => fireEvent(window, new Event('pagehide')), []],
])('turned paint floats until %s', async (_, finish, after) => {
  const editor = selectDots();
  press('r');
  expect(editor.acts).toEqual([]);
  finish();
  await waitFor(() =>
    expect(editor.acts.map(([name]) => name)).toEqual(['spriteEditorCommand', ...after]),
  );
  expect(editor.transactions()).toMatchObject([{ area: [1, 1, 2, 2] }]);
});

test('Escape throws floating paint away, even from a focused button', () => {
  const editor = selectDots();
  click('Turn clockwise');
  fireEvent.keyDown(button('Turn clockwise'), { key: 'Escape' });
  editor.unmount();
  expect(editor.acts).toEqual([]);
});

test('a copy can be pasted in the next editor, and is committed as its page goes', () => {
  const first = selectDots();
  press('c', { ctrlKey: true });
  first.unmount();
  const second = openEditor();
  if (press('v', { ctrlKey: true })) fireEvent.paste(document.body);
  fireEvent(window, new Event('pagehide'));
  expect(second.transactions()).toMatchObject([{ area: [1, 1, 2, 1], palette: [`${RED}ff`] }]);
});

test('a surface has nothing that takes paint away, and hisses once a second', () => {
  spyOn(performance, 'now').mockReturnValue(1000);
  const editor = openEditor({
    ...DOTS,
    undoStack: ['Pencil'],
    graffiti: { kind: 'surface', charges: 12.34 },
  });
  for (const name of [
    'Select',
    'Eraser',
    'Undo',
    'Clear layer',
    'Remove layer',
    'Import PNG',
    'Import',
  ]) {
    expect(screen.queryByRole('button', { name })).toBeNull();
  }
  expect(screen.getByRole('checkbox').getAttribute('aria-disabled')).toBe('true');
  press('e');
  press('z', { ctrlKey: true });
  editor.drag(path('0,0 1,1 2,2'));
  expect(editor.acts.map(([name]) => name)).toEqual(['drawing', 'spriteEditorCommand']);
  expect(editor.transactions()).toMatchObject([{ type: 'pencil' }]);
  expect(status()).toBe('12.3 charges left');
});

test('a poster takes paint only on its own pixels, and has one width', () => {
  const rows = Array.from({ length: 32 }, () => '1'.padEnd(32, '0'));
  const editor = openEditor({
    drawMask: { 2: rows },
    graffiti: { kind: 'surface', oneTile: 1, roundOnly: 1 },
  });
  editor.drag(path('0,0 5,0'));
  expect(editor.transactions()).toMatchObject([{ mask: maskOf('0,0') }]);
  expect(screen.queryByRole('checkbox')).toBeNull();
  expect(status()).toMatch(/only for this round/);
});
