import { afterEach, expect, mock, spyOn, test } from 'bun:test';
import { fireEvent, render, screen } from '@testing-library/react';
import { openEditor, pause, press } from './editorSupport.js';

const DOT = { pixels: { '0,0': '#000000' } };

afterEach(() => mock.restore());

/** tgui's close button, and the times that a press has reached it. */
function closeButton() {
  const closed = mock();
  render(
    <button type="button" className="TitleBar__close" onClick={closed}>
      Close
    </button>,
  );
  return { closed, pressClose: () => fireEvent.click(screen.getByText('Close')) };
}

test('the close button waits until the server has every edit', async () => {
  const editor = openEditor();
  const { closed, pressClose } = closeButton();
  editor.drag([[0, 0]]);
  pressClose();
  await pause(120);
  expect(closed).not.toHaveBeenCalled();
  editor.update({ layers: [DOT], undoStack: ['Pencil'] });
  await pause(120);
  expect(closed).toHaveBeenCalledTimes(1);
});

test('it does not wait for ever, nor for a second press, nor with nothing to send', async () => {
  const clock = spyOn(performance, 'now').mockReturnValue(1000);
  const editor = openEditor();
  const { closed, pressClose } = closeButton();
  pressClose();
  expect(closed).toHaveBeenCalledTimes(1);
  editor.drag([[0, 0]]);
  pressClose();
  pressClose();
  expect(closed).toHaveBeenCalledTimes(2);
  pressClose();
  clock.mockReturnValue(60_000);
  await pause(120);
  expect(closed).toHaveBeenCalledTimes(3);
});

/** An editor on our server. `patch` makes an update that acknowledges `settled` acts. */
function openPatched() {
  const patch = (revision: number, settled: number, more = {}) => ({
    editorPatch: {
      ...{ editor: 1, revision, nextLayer: 2, received: settled, settled, refused: [] },
      ...{ views: [{ serial: 1, patch: { base: null, palette: [] } }], picks: [] },
      ...{ brush: '#000000', ...more },
    },
  });
  const editor = openEditor(patch(1, 0), true);
  return { editor, patch };
}

test('where edits are resent, a second press waits too', async () => {
  const { editor, patch } = openPatched();
  const { closed, pressClose } = closeButton();
  editor.drag([[0, 0]]);
  pressClose();
  pressClose();
  expect(closed).not.toHaveBeenCalled();
  editor.update(patch(2, 1));
  await pause(120);
  expect(closed).toHaveBeenCalledTimes(1);
});

test('when the server is closing the editor, the stroke under way goes, and no more is drawn', () => {
  const { editor, patch } = openPatched();
  fireEvent.pointerDown(editor.canvas, { pointerId: 1, clientX: 5, clientY: 5 });
  editor.update(patch(2, 0, { ending: 1 }));
  expect(editor.sent('edits').at(-1)).toMatchObject({ first: 1, edits: { length: 1 } });
  expect(editor.acts.at(-1)).toEqual([
    'numbered',
    { editor: 1, first: 2, edits: [['sentAll', {}]] },
  ]);
  editor.drag([[5, 5]]);
  editor.update(patch(3, 2));
  expect(editor.canvas.closest('[data-waiting]')?.getAttribute('data-waiting')).toBe('0');
  expect(editor.canvas.getAttribute('aria-disabled')).toBe('false');
});

test('floating paint is committed at the close button, but is not sent to whatever follows an unmount', () => {
  for (const byButton of [true, false]) {
    const editor = openEditor({ layers: [DOT] });
    press('m');
    editor.drag([
      [0, 0],
      [2, 0],
    ]);
    press('H', { shiftKey: true });
    if (byButton) closeButton().pressClose();
    editor.unmount();
    expect(editor.transactions()).toHaveLength(byButton ? 1 : 0);
  }
});
