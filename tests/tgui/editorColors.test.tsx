import { expect, test } from 'bun:test';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { click, enter, openEditor, press, status } from './editorSupport.js';

const slider = (name: string) => screen.getByRole('slider', { name });
const hex = () => screen.getByRole<HTMLInputElement>('textbox', { name: 'Hex colour' }).value;
const swatch = (group: string, name: string) =>
  within(screen.getByRole('group', { name: `${group} colours` })).getByRole('button', { name });

test('a drag of twenty moves sends one colour', () => {
  const editor = openEditor();
  const pad = slider('Saturation and brightness');
  pad.getBoundingClientRect = () => new DOMRect(0, 0, 20, 20);
  fireEvent.pointerDown(pad, { pointerId: 1, clientX: 0, clientY: 20 });
  for (let step = 1; step <= 20; step++) {
    fireEvent.pointerMove(pad, { pointerId: 1, clientX: step, clientY: 20 - step });
  }
  expect([hex(), editor.acts]).toEqual(['#ff0000', []]);
  fireEvent.pointerUp(pad, { pointerId: 1 });
  expect(editor.acts).toEqual([['addColor', { color: '#ff0000' }]]);
});

test("the alpha bar's left end is 25%, and a typed colour keeps that", async () => {
  const editor = openEditor({ brush: '#aa0000' });
  fireEvent.change(slider('Opacity'), { target: { value: slider('Opacity').getAttribute('min') } });
  fireEvent.pointerUp(slider('Opacity'));
  expect(slider('Opacity').getAttribute('aria-valuetext')).toBe('25%');
  enter('Hex colour', ' 12AB5f');
  enter('Hex colour', 'not a colour');
  expect(hex()).toBe('#12ab5f');
  await waitFor(() =>
    expect(editor.sent('addColor')).toEqual([{ color: '#aa000033' }, { color: '#12ab5f33' }]),
  );
});

test('arrow keys send once they pause, and a swatch cancels what is unsent', async () => {
  const editor = openEditor();
  const nudge = () => fireEvent.keyDown(slider('Saturation and brightness'), { key: 'ArrowUp' });
  nudge();
  nudge();
  expect(editor.acts).toEqual([]);
  await waitFor(() => expect(editor.sent('addColor')).toEqual([{ color: '#0a0a0a' }]));
  nudge();
  click('#e43b44');
  editor.unmount();
  expect([editor.sent('addColor').length, editor.sent('selectColor')]).toEqual([
    1,
    [{ color: '#e43b44' }],
  ]);
});

test("an overtaken reply leaves the brush alone, and the server's own choice wins", () => {
  const editor = openEditor();
  enter('Hex colour', '#aaaaaa');
  enter('Hex colour', '#bbbbbb');
  for (const brush of ['#000000', '#aaaaaa', '#bbbbbb']) {
    editor.update({ brush });
    expect(hex()).toBe('#bbbbbb');
  }
  editor.update({ brush: '#aaaaaa' });
  expect(hex()).toBe('#aaaaaa');
});

test('the brackets and the wheel go round Palette and Custom', () => {
  const { canvas } = openEditor({
    layers: [{ pixels: { '0,0': '#111111' } }],
    customPalette: ['#222222', '#333333'],
  });
  const steps = [
    () => press(']'),
    () => press('['),
    () => fireEvent.wheel(canvas, { deltaY: -100 }),
  ];
  expect(steps.map((step) => [step(), hex()][1])).toEqual(['#111111', '#333333', '#222222']);
});

test('swatches are saved, edited and removed, and the brush follows an edit', async () => {
  const editor = openEditor({ customPalette: ['#222222'] });
  fireEvent.contextMenu(swatch('Default', '#e43b44'));
  click('Save to Custom');
  fireEvent.click(swatch('Custom', '#222222'));
  fireEvent.contextMenu(swatch('Custom', '#222222'));
  click('Edit');
  editor.update({ customPalette: ['#444444'] });
  expect(hex()).toBe('#444444');
  fireEvent.pointerEnter(swatch('Custom', '#444444'));
  press('Delete');
  await waitFor(() =>
    expect(editor.acts.filter(([name]) => name.endsWith('PaletteColor'))).toEqual([
      ['savePaletteColor', { color: '#e43b44' }],
      ['editPaletteColor', { color: '#222222' }],
      ['removePaletteColor', { color: '#444444' }],
    ]),
  );
});

test('with 63 colours painted, no new one reaches the brush or the canvas', () => {
  const pixels = Object.fromEntries(
    Array.from({ length: 63 }, (_, at) => [`${at % 32},${at >> 5}`, `#1010${at + 10}`]),
  );
  const editor = openEditor({ layers: [{ pixels }], customPalette: ['#222222'] });
  expect(swatch('Custom', '#222222').getAttribute('aria-disabled')).toBe('true');
  fireEvent.click(swatch('Custom', '#222222'));
  enter('Hex colour', '#abcdef');
  editor.drag([[5, 5]]);
  expect(editor.acts).toEqual([]);
  expect(status()).toMatch(/at most 63 colours/);
});

test('Palette keeps its order when an update finds its colours in another', () => {
  const editor = openEditor({ layers: [{ pixels: { '5,5': '#111111' } }] });
  editor.update({ layers: [{ pixels: { '0,0': '#222222', '5,5': '#111111' } }] });
  const swatches = within(screen.getByRole('group', { name: 'Palette colours' })).getAllByRole(
    'button',
  );
  expect(swatches.map((one) => one.getAttribute('aria-label'))).toEqual(['#111111', '#222222']);
});
