import { expect, test } from 'bun:test';
import { Workspace } from 'aphelion-graffiti';

const [CLEAR, RED, BROWN] = ['#00000000', '#ff0000ff', '#6a3c1eff'];
const BLANK = '0'.repeat(32 * 48);
const views = (value) => ({ 2: value, 1: value, 4: value, 8: value });

/** Tall hair with a braid, as the DM server sends it. The braid's first pixel is `code`. */
function hair(visibleView, code) {
  const appendages = { a2: { [visibleView]: code + BLANK.slice(1) } };
  const canvas = { palette: [CLEAR, RED], digits: 1, views: views(BLANK), appendages };
  return {
    editorData: {
      sprite: { width: 32, height: 48, dirs: 4, canvas },
      undoStack: ['Change hairstyle'],
      redoStack: [],
      serverPalette: ['#ff0000'],
    },
    appendages: [{ id: 'a2', name: 'Braid & bow', zone: 8, outer: 0 }],
    availableColors: ['#ff0000'],
    drawBounds: { ...views([0, 0, 31, 47]), 1: [0, 0, -1, -1] },
    drawMask: null,
    visibleView,
  };
}

function opened(data) {
  const workspace = new Workspace(null, { patches: false });
  workspace.receive(data);
  return workspace;
}

test('hair opens on the view shown, and waits for the next view of an appendage', () => {
  const workspace = opened(hair('4', '0'));
  expect(workspace.state).toMatchObject({
    height: 48,
    view: '4',
    painted: [],
    undo: 'Change hairstyle',
    layers: [{ id: 'hair' }, { id: 'a2', attachment: { name: 'Braid & bow', zone: 8, outer: 0 } }],
  });
  const dot = { points: [[31, 47]], color: RED };
  const transaction = workspace.draw('a2', dot);
  expect(transaction).toMatchObject({ layer: 2, layerId: 'a2', dir: '4' });
  expect([...workspace.flatRgba().slice(-4)]).toEqual([255, 0, 0, 255]);
  expect(() => workspace.draw('a2', { ...dot, color: BROWN })).toThrow('palette');
  expect(() => workspace.toArt()).toThrow('hair and markings');

  workspace.send('setView', { dir: '8' });
  expect(workspace.flush(0).acts).toEqual([
    ['spriteEditorCommand', { command: 'transaction', transaction }],
    ['setView', { dir: '8' }],
  ]);
  expect(() => workspace.draw('a2', dot)).toThrow('has not come');
  workspace.receive(hair('8', '1'));
  expect([workspace.state.ready, workspace.colorAt([0, 0])]).toEqual([1, '#ff0000']);

  workspace.send('setView', { dir: '1' });
  expect(workspace.draw('hair', dot)).toBeNull();
});

test('a copy of everything pastes with the base hair, quoting it', () => {
  const workspace = opened(hair('2', '1'));
  workspace.select('hair', [0, 0], [1, 0]);
  const base = { request: 3, source: 'x', width: 32, height: 48, palette: [CLEAR, BROWN] };
  const clip = workspace.withBase(workspace.copy(true), { ...base, codes: `11${BLANK.slice(2)}` });
  workspace.paste('hair', clip);
  workspace.previewSelection();
  const placed = { palette: [RED, BROWN], codes: '01', baseCopy: 3, baseCopySource: 'x' };
  expect(workspace.deselect()).toMatchObject(placed);
  expect(workspace.flush(0).acts).toMatchObject([
    ['previewSelection', { transaction: placed }],
    ['spriteEditorCommand', { transaction: placed }],
  ]);
});
