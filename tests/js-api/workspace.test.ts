import { expect, test } from 'bun:test';
import { artHash, artToRgba, flatten, parsePiece, Workspace } from 'aphelion-graffiti';
import { decodeAppendages, decodeCanvas, fillSentViews } from 'aphelion-graffiti/canvas';
import { encodeStrokeMask } from 'aphelion-graffiti/strokeMask';
import updates from '../data/editor-updates.json';
import { codeBlocks } from '../support/docs.mjs';
import { PINNED_HASH, pinned } from '../support/vectors.js';

const RED = '#ff0000ff';
const dot = { type: 'pencil', layer: 1, layerId: 'l1', dir: '2', color: RED, points: [[0, 0]] };

function alphas(rgba, count) {
  return [...rgba.slice(0, count * 4).filter((_, at) => at % 4 === 3)];
}

function refusal(call) {
  try {
    call();
  } catch (error) {
    return `${error.name} ${error.code}`;
  }
}

test('a piece opens, is edited and comes back', () => {
  const piece = parsePiece(JSON.stringify(pinned));
  const workspace = new Workspace(piece);
  expect(workspace.layers.map(({ id, name, glow }) => [id, name, glow])).toEqual([
    ['l1', 'Red', 0],
    ['l2', 'Green', 1],
    ['l3', 'White', 0],
  ]);
  expect(workspace.apply(dot)).toBe(false);
  expect(
    workspace.apply({ ...dot, color: '#20C0A0', mask: encodeStrokeMask([[0, 0]], 32, 32) }),
  ).toBe(true);
  expect([workspace.undoStack, workspace.colors.at(-1), workspace.colorAt([0, 0])]).toEqual([
    ['Pencil'],
    '#20c0a0',
    '#20c0a0',
  ]);
  expect(workspace.toArt()).toEqual(flatten(workspace.toPiece()));
  expect(workspace.flatRgba({ look: 'placed' })).toEqual(artToRgba(workspace.toArt(), 'placed'));
  expect([workspace.undo(), workspace.undo(), workspace.redoStack]).toEqual([
    true,
    false,
    ['Pencil'],
  ]);
  expect(workspace.toPiece()).toEqual(piece);
  expect(artHash(workspace.toArt())).toBe(PINNED_HASH);
  expect([
    workspace.colorAt([0, 8]),
    workspace.colorAt([0, 8], 'l1'),
    workspace.colorAt([0, 31]),
  ]).toEqual(['#00ff0080', '#ff0000', null]);
  expect(workspace.redo()).toBe(true);
});

test('a layer is drawn whole, with the stroke under way, in memory of its own', () => {
  const workspace = new Workspace();
  workspace.act('setWidth', { width: 64 });
  workspace.apply({ ...dot, color: '#ff000066' });
  const first = workspace.layerRgba('l1');
  const into = new Uint8ClampedArray(64 * 32 * 4);
  expect(
    workspace.layerRgba('l1', {
      into,
      stroke: {
        points: [
          [2, 0],
          [3, 0],
        ],
        color: RED,
      },
    }),
  ).toBe(into);
  expect([alphas(first, 5), alphas(into, 5)]).toEqual([
    [128, 0, 0, 0, 0],
    [128, 0, 255, 255, 0],
  ]);
  expect([first.buffer.byteLength, workspace.width, workspace.undoStack]).toEqual([
    8192,
    64,
    ['Pencil'],
  ]);
});

test("every gesture's transaction does the same to another workspace", () => {
  const [window, server] = [new Workspace(), new Workspace()];
  const sent = [
    window.draw('l1', {
      shape: 'ellipse',
      points: [
        [2, 2],
        [12, 9],
      ],
      color: RED,
      size: 2,
      mirrorX: true,
    }),
    window.fill('l1', [7, 5], '#00ff0080'),
    window.select('l1', [0, 0], [14, 12]),
    window.drag([1, 15]),
    window.release(),
    window.subtract([1, 15], [6, 20]),
    window.turn('clockwise'),
    window.deselect(),
    window.select('l1', [16, 0], [31, 12]),
  ];
  const { clip, transaction } = window.cut();
  sent.push(
    transaction,
    window.paste('l1', JSON.parse(JSON.stringify(clip))),
    window.turn('mirror'),
  );
  expect(window.selection).toEqual({ layer: 'l1', rect: [16, 0, 31, 12], mask: null, floating: 1 });
  sent.push(window.deselect());
  for (const one of sent.filter(Boolean)) expect(server.apply(one)).toBe(true);
  expect(server.undoStack).toEqual(['Pencil', 'Flood Fill', ...Array(4).fill('Move selection')]);
  expect(server.toPiece()).toEqual(window.toPiece());
  window.paste('l1', clip);
  window.cancelSelection();
  expect([window.selection, window.copy(), window.toPiece()]).toEqual([
    null,
    null,
    server.toPiece(),
  ]);
});

test('a refusal throws, and changes nothing', () => {
  const workspace = new Workspace(null, { surface: true, bounds: [0, 0, 3, 3] });
  for (const [code, call] of [
    ['no_paint', () => workspace.toPiece()],
    ['bad_edit', () => workspace.apply({ ...dot, points: [[Number.NaN, 0]] })],
    ['bad_edit', () => workspace.apply({ ...dot, points: [[0.5, 0]] })],
    ['bad_edit', () => workspace.apply(undefined)],
    ['bad_edit', () => workspace.act('save')],
    ['bad_edit', () => workspace.layerRgba('l9')],
    ['bad_edit', () => workspace.draw('l1', { points: [[0, 0]], color: RED, size: 17 })],
    ['bad_edit', () => workspace.draw('l1', { points: [[0, 0]], color: Number.NaN })],
    ['bad_edit', () => workspace.layerRgba('l1', { stroke: { points: [], color: 1 / 0 } })],
    ['bad_edit', () => workspace.flush(Number.NaN)],
    ['bad_update', () => workspace.receive(null)],
    ['bad_edit', () => workspace.turn('over')],
    ['bad_mask', () => workspace.apply({ ...dot, mask: '1' })],
    ['too_large', () => workspace.apply({ ...dot, points: Array(1e6).fill([0, 0]) })],
    ['not_allowed', () => workspace.apply({ ...dot, points: [[4, 4]] })],
    ['not_allowed', () => workspace.undo()],
    ['bad_update', () => workspace.receive({})],
    ['bad_argument', () => workspace.flatRgba({ into: null })],
    ['bad_mask', () => new Workspace(null, { mask: ['1'] })],
    ['missing_key', () => new Workspace({ name: 'x' })],
  ]) {
    expect([`${call}`, refusal(call)]).toEqual([`${call}`, `GraffitiError ${code}`]);
  }
  expect([workspace.colors, workspace.undoStack]).toEqual([[], []]);
});

test('null options are no options', () => {
  const workspace = new Workspace(null, null);
  expect(workspace.layerRgba('l1', null)).toEqual(workspace.flatRgba(null));
  expect(workspace.send('save', null)).toBe(false);
  expect(workspace.flush(0, null).acts[0]).toEqual(['save', {}]);
});

test('a freed workspace says so, and others go on', () => {
  const [freed, kept] = [new Workspace(), new Workspace()];
  freed.free();
  freed.free();
  expect(refusal(() => freed.apply(dot))).toBe('GraffitiError freed');
  expect(kept.apply(dot)).toBe(true);
});

// The Rust tests check that a session sends exactly these.
const [opened, painted, patched, patch] = updates;

test("the game's own modules read a session's updates as a workspace does", () => {
  const [workspace, sent] = [new Workspace(), {}];
  fillSentViews(opened.editorData.sprite, sent);
  const { sprite, missing } = fillSentViews(painted.editorData.sprite, sent);
  expect([
    missing,
    decodeCanvas(sprite).layers[0].data[2][0][0],
    decodeAppendages(sprite).l2[2][0][1],
  ]).toEqual([false, RED, '#00000000']);
  expect([painted, opened, painted].map((update) => workspace.receive(update).resync)).toEqual([
    true,
    false,
    false,
  ]);
  expect([workspace.colorAt([0, 0]), workspace.layers.length, workspace.flush(0).acts]).toEqual([
    '#ff0000',
    2,
    [['canvasResync', { patches: 1 }]],
  ]);
});

test('with patches, edits wait in a batch until an update settles them', () => {
  const workspace = new Workspace();
  workspace.receive({ ...painted, ...patched });
  const transaction = workspace.draw('l2', { points: [[1, 0]], color: '#00ff00' });
  workspace.act('layerAdd');
  expect(workspace.flush(0).acts[0][1]).toEqual({
    editor: patch.editorPatch.editor,
    first: 1,
    edits: [
      ['spriteEditorCommand', { command: 'transaction', transaction }],
      ['layerAdd', {}],
    ],
  });
  expect(workspace.receive({ ...painted, ...patch })).toEqual({ resync: false, refused: [] });
  expect(workspace.flush(10)).toMatchObject({ acts: [], unconfirmed: 1, nextAt: 1000 });
  expect(workspace.flush(1000).acts).toEqual([
    ['edits', { editor: patch.editorPatch.editor, first: 2, edits: [['layerAdd', {}]] }],
  ]);
  expect([workspace.colors, workspace.layers.length]).toEqual([['#ff0000', '#00ff00'], 3]);
});

test("the manual's example runs", async () => {
  const code = codeBlocks('docs/javascript.md', 'js')[0];
  const { stdout, stderr } = Bun.spawnSync([process.execPath, '-e', code]);
  expect(`${stderr}${stdout}`).toBe('Pencil,Move selection 32\n');
});

test("an act's parameters reach tgui as they were given", () => {
  const workspace = new Workspace(null, { patches: false });
  workspace.receive(opened);
  const acts = [
    ['layerGlow', { id: 'l1', enabled: true, unknown: {} }],
    ['save', { name: 'Жук', at: 1_700_000_000_001, tags: [], none: null }],
  ];
  for (const [action, params] of acts) workspace.send(action, params);
  expect(workspace.flush(0).acts).toEqual(acts);
});
