import { afterEach, expect, mock, spyOn, test } from 'bun:test';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Workspace } from 'aphelion-graffiti';
import {
  GraffitiEditor,
  type GraffitiEditorData,
  graffitiEditorSize,
} from 'aphelion-graffiti/windows';
import { button, click, enter, openEditor, pause, press, status } from './editorSupport.js';

const chosenLayer = () => screen.getAllByRole('tab', { selected: true })[1].textContent;
const isDisabled = (name: string) => button(name).getAttribute('aria-disabled') === 'true';
const DOT = { pixels: { '0,0': '#e43b44' } };

afterEach(() => mock.restore());

test('it asks for patches unless told not to', () => {
  expect(openEditor({}, true).acts).toEqual([['canvasResync', { patches: 1 }]]);
});

test('a view that it does not hold is asked for once, and nothing is drawn without a picture', () => {
  const editor = openEditor({ layers: [{ pixels: null, serial: 3 }] });
  editor.update({});
  editor.drag([[0, 0]]);
  expect(editor.acts.map(([name]) => name)).toEqual(['canvasResync']);
  editor.update({ layers: [DOT] });
  editor.drag([[0, 0]]);
  expect(editor.transactions()).toHaveLength(1);
});

test('a null view is used under the serial that it holds, and no other', () => {
  const editor = openEditor({ layers: [{ pixels: {}, serial: 2 }] });
  editor.update({ layers: [{ pixels: null, serial: 2 }] });
  expect(editor.acts).toEqual([]);
  editor.update({ layers: [{ pixels: null, serial: 3 }] });
  expect(editor.sent('canvasResync')).toHaveLength(1);
});

test("the can's data, or a damaged update, does not end the window", () => {
  const cans = { graffiti: { armed: null, tab: 'stencils' } } as unknown as GraffitiEditorData;
  expect(render(<GraffitiEditor data={cans} act={() => {}} />).container.innerHTML).toBe('');
  openEditor().update({ editorData: { serverSelectedColor: '#000000' } });
  expect(status()).toMatch(/sprite/);
});

test('the chosen layer follows a new one, and goes down when it is removed', async () => {
  const editor = openEditor({ layers: [DOT, DOT] });
  click('Add layer');
  expect(chosenLayer()).toBe('Layer 3');
  fireEvent.click(screen.getByRole('tab', { name: 'Layer 2' }));
  editor.update({ layers: [DOT, DOT, { pixels: {} }], focusLayer: 'l3' });
  expect(chosenLayer()).toBe('Layer 2');
  editor.update({ layers: [DOT, DOT, { pixels: {} }, DOT], focusLayer: 'l4' });
  expect(chosenLayer()).toBe('Layer 4');
  expect(screen.queryByRole('button', { name: 'Add layer' })).toBeNull();
  click('Remove layer');
  expect(chosenLayer()).toBe('Layer 3');
  await waitFor(() => expect(editor.sent('layerRemove')).toEqual([{ id: 'l4' }]));
});

test('a layer is renamed in raw text, made to glow and moved', async () => {
  const editor = openEditor({ layers: [{ ...DOT, name: '&lt;b&gt;&amp;#39;' }, DOT] });
  expect(enter('Layer name', 'dropped', 'Escape').value).toBe('<b>&#39;');
  enter('Layer name', '"Ёж" <i>🦔');
  expect(chosenLayer()).toBe('"Ёж" <i>🦔');
  click('Glow');
  expect(isDisabled('Move layer down')).toBe(true);
  click('Move layer up');
  await waitFor(() =>
    expect(editor.acts).toEqual([
      ['layerRename', { id: 'l1', name: '"Ёж" <i>🦔' }],
      ['layerGlow', { id: 'l1', enabled: true }],
      ['layerMove', { id: 'l1', delta: 1 }],
    ]),
  );
});

test('narrowing asks first only if it loses paint', () => {
  const narrow = () => fireEvent.click(screen.getByRole('checkbox', { name: 'Two tiles wide' }));
  const lossless = openEditor({ layers: [DOT], graffiti: { width: 64 } });
  narrow();
  expect(lossless.acts).toEqual([['setWidth', { width: 32 }]]);
  lossless.unmount();
  const lossy = openEditor({
    layers: [{ pixels: { '40,0': '#e43b44' } }],
    graffiti: { width: 64 },
  });
  narrow();
  expect(lossy.acts).toEqual([]);
  click('Crop');
  expect(lossy.acts).toEqual([['setWidth', { width: 32, confirm: true }]]);
});

test('the window is wider for two tiles', () => {
  const sizes = [32, 64].map((width) =>
    graffitiEditorSize({ graffiti: { width } } as GraffitiEditorData),
  );
  expect(sizes).toEqual([
    { width: 1100, height: 960 },
    { width: 1400, height: 960 },
  ]);
});

test("undo reaches the server's history, and Save needs paint", () => {
  const editor = openEditor();
  press('s', { ctrlKey: true });
  press('z', { ctrlKey: true });
  expect([isDisabled('Save'), isDisabled('Undo'), editor.acts]).toEqual([true, true, []]);
  editor.update({
    layers: [DOT],
    undoStack: ['Pencil'],
    graffiti: { pieceId: 'a', libraryCount: 50 },
  });
  expect([isDisabled('Save'), isDisabled('Save as copy')]).toEqual([false, true]);
  press('z', { ctrlKey: true });
  expect(editor.acts).toEqual([['spriteEditorCommand', { command: 'undo', count: 1 }]]);
});

test('a new notice flashes over the standing status', async () => {
  const editor = openEditor({
    noticeRevision: 4,
    transferError: 'No file',
    strokeNotice: 'Slow',
  });
  expect(status()).toBe('No file');
  editor.update({ saveError: 'Disk full', noticeRevision: 5, transferNotice: 'New' });
  expect(status()).toBe('New');
  editor.update({ saveError: 'Disk full', noticeRevision: 5, saveRevision: 1 });
  expect(status()).toBe('Saved');
  await pause(2050);
  expect(status()).toBe('Disk full');
});

test('a refusal from the server is told, and its paint is taken back', () => {
  const patch = {
    editor: 1,
    nextLayer: 2,
    received: 0,
    settled: 0,
    refused: [],
    brush: '#000000',
    picks: [],
  };
  const blank = [
    { serial: 1, patch: { base: null, palette: ['#00000000'], mask: '1'.padEnd(171, '0') } },
  ];
  const editor = openEditor(
    { editorPatch: { ...patch, revision: 1, views: blank } as never },
    true,
  );
  editor.drag([[0, 0]]);
  expect(isDisabled('Clear layer')).toBe(false);
  const refused = [{ edit: 1, code: 'too_many_colors' }];
  editor.update({
    editorPatch: {
      ...patch,
      revision: 2,
      views: [{ serial: 1 }],
      received: 1,
      settled: 1,
      refused,
    } as never,
  });
  expect(status()).toMatch(/took back an edit.*colour/);
  expect(isDisabled('Clear layer')).toBe(true);
});

test('dots past the act limit are shown waiting, and all go as the window closes', () => {
  spyOn(performance, 'now').mockReturnValue(1000);
  const editor = openEditor();
  for (let x = 0; x < 30; x++) editor.drag([[x, 0]]);
  expect(screen.getByText(/edits? waiting/)).toBeTruthy();
  editor.unmount();
  const server = new Workspace();
  for (const [action, params] of editor.acts) server.act(action, params);
  expect(Array.from({ length: 30 }, (_, x) => server.colorAt([x, 0]))).toEqual(
    Array(30).fill('#000000'),
  );
  server.free();
});

test("a markings editor's keys, left in the data, do not limit graffiti", () => {
  const editor = openEditor({ regions: { 2: [] }, regionZones: ['head'] } as never);
  editor.drag([[0, 0]]);
  expect([status(), editor.transactions().length]).toEqual(['', 1]);
});

test('a second tile that the DM server refuses is taken back at its notice', () => {
  const editor = openEditor({ graffiti: { kind: 'surface' } });
  const wide = screen.getByRole('checkbox', { name: 'Two tiles wide' });
  fireEvent.click(wide);
  editor.update({});
  expect(wide.getAttribute('aria-checked')).toBe('true');
  editor.update({ noticeRevision: 1, transferNotice: 'No room' });
  expect(wide.getAttribute('aria-checked')).toBe('false');
});

test('Ctrl+S saves once however long it is held, and from a text box with its text', () => {
  const editor = openEditor({ layers: [DOT] });
  const name = screen.getByRole('textbox', { name: 'Layer name' });
  name.focus();
  fireEvent.change(name, { target: { value: 'Sky' } });
  fireEvent.keyDown(name, { key: 's', ctrlKey: true });
  expect(press('s', { ctrlKey: true, repeat: true })).toBe(false);
  expect(editor.acts.map(([action]) => action)).toEqual(['layerRename', 'saveDraft']);
});
