import { afterEach, expect, mock, spyOn, test } from 'bun:test';
import { fireEvent, render, screen } from '@testing-library/react';
import { openEditor, pause, press } from './editorServer.js';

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

test('floating paint lands at the close button, but is not sent to whatever follows an unmount', () => {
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
