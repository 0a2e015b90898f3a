import { afterEach, expect, mock, spyOn, test } from 'bun:test';
import { fireEvent, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { BROWN, openHair, openMarkings } from './bodySupport.js';
import { button, click, openEditor, pause, press, status } from './editorSupport.js';

const DOT = { pixels: { '0,0': '#e43b44' } };
const CTRL = { ctrlKey: true };
const more = () => screen.getByRole('status').dataset.more;

afterEach(() => mock.restore());

test('a notice in the first update is shown, and an earlier save is not', () => {
  const markings = openMarkings({ noticeRevision: 1, transferNotice: 'That region is covered.' });
  expect(status()).toBe('That region is covered.');
  markings.unmount();
  openHair({ saveRevision: 3, noticeRevision: 2, transferNotice: null });
  expect(status()).toBe('');
});

test('when several messages apply, the line counts them and its tooltip has them all', async () => {
  const editor = openEditor({ graffiti: { kind: 'surface', charges: 12 } });
  expect([status(), more()]).toEqual(['12.0 charges left', undefined]);
  editor.update({
    saveError: 'Disk full',
    graffiti: { kind: 'surface', charges: 12, roundOnly: 1 },
  });
  expect([status(), more()]).toEqual(['Disk full', '+2 more']);
  await user.hover(screen.getByRole('status'));
  const tooltip = (await screen.findByText('12.0 charges left', {}, { timeout: 4000 }))
    .parentElement;
  expect([...(tooltip?.children ?? [])].map((line) => line.textContent)).toEqual([
    'Disk full',
    'Paint here lasts only for this round.',
    '12.0 charges left',
  ]);
});

test("the salon's wait is one message", () => {
  openHair({ context: 'salon', recipientName: 'Leia', salonState: 'awaiting approval' });
  expect([status()?.slice(0, 16), more()]).toEqual(['Waiting for Leia', undefined]);
});

test.each([
  ['graffiti', () => openEditor({ layers: [DOT] })],
  ['hair', () => openHair({ pixels: { '0,0': BROWN } })],
])('%s confirms a copy, a cut and a paste, but not a copy of nothing', (_, open) => {
  const editor = open();
  press('m');
  press('c', CTRL);
  press('x', CTRL);
  expect(status()).toBe('');
  editor.drag([
    [0, 0],
    [1, 1],
  ]);
  const confirmations = ['c', 'x', 'v'].map((key) => {
    press(key, CTRL);
    return status();
  });
  expect(confirmations).toEqual(['Copied', 'Cut', 'Pasted']);
});

test('a stroke that the DM server answers without goes after a second, not five', async () => {
  const clock = spyOn(performance, 'now').mockReturnValue(1000);
  const editor = openEditor();
  const hasPaint = () => button('Clear layer').getAttribute('aria-disabled') !== 'true';
  editor.drag([[0, 0]]);
  editor.update({});
  expect(hasPaint()).toBe(true);
  clock.mockReturnValue(2000);
  await pause(1100);
  expect(hasPaint()).toBe(false);
});

test('after a click on Turn, Enter places the selection', async () => {
  const editor = openEditor({ layers: [DOT] });
  click('Select');
  editor.drag([
    [0, 0],
    [3, 3],
  ]);
  await user.click(button('Turn clockwise'));
  await user.keyboard('{Enter}');
  expect(editor.transactions()).toHaveLength(1);
});

test("a swatch's menu says why it cannot be saved", async () => {
  openEditor({ customPalette: ['#123456'], maxCustomColors: 1 });
  fireEvent.contextMenu(button('#e43b44'));
  await user.hover(button('Save to Custom'));
  await screen.findByText(/^Custom is full/, {}, { timeout: 4000 });
});
