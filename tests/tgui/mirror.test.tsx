import { expect, test } from 'bun:test';
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import {
  CustomSpriteMirror,
  type CustomSpriteMirrorData,
  customSpriteMirrorSize,
  PROTOCOL,
} from 'aphelion-graffiti/windows';
import { ESCAPED, renderWindow, TYPED } from './renderWindow.js';

const views = (side: string) =>
  Object.fromEntries([2, 1, 4, 8].map((dir) => [dir, `data:,${side}${dir}`]));

const APPROVAL: CustomSpriteMirrorData = {
  mode: 'approval',
  label: 'tattoo',
  changes: ['Torso', 'Left arm'],
  artistName: ESCAPED,
  restoration: 0,
  token: 'first',
  before: views('before'),
  after: views('after'),
  timeout: 0.75,
  visibleView: '2',
};

const press = (name: string) => user.click(screen.getByRole('button', { name }));
const pictures = () =>
  ['Before', 'After'].map((side) => screen.getByAltText(side).getAttribute('src'));

test('it says who changes what, and each answer quotes the design on show', async () => {
  const mirror = renderWindow(CustomSpriteMirror, APPROVAL);
  screen.getByText(`${TYPED} wants to give you this tattoo.`);
  screen.getByText('This changes: Torso, Left arm.');
  await press('Export');
  mirror.update({ token: 'second', timeout: 0 });
  expect(screen.getByRole<HTMLProgressElement>('progressbar').value).toBe(0);
  for (const name of ['Accept for this round', 'Accept permanently', 'Decline']) await press(name);
  expect(mirror.sent()).toEqual([
    ['export', { token: 'first' }],
    ['accept', { token: 'second' }],
    ['acceptPermanent', { token: 'second' }],
    ['decline'],
  ]);
});

test('a design that has not been shown can only be declined', async () => {
  const mirror = renderWindow(CustomSpriteMirror, {});
  await press('Accept for this round');
  mirror.update({ ...APPROVAL, before: [], after: [] });
  for (const name of ['Accept for this round', 'Accept permanently', 'Decline']) await press(name);
  expect(mirror.sent()).toEqual([['decline']]);
});

test('it turns at once, and a countdown update does not turn it back', async () => {
  const mirror = renderWindow(CustomSpriteMirror, APPROVAL);
  await user.keyboard('{Tab}{End}{Enter}');
  mirror.update({ timeout: 0.5, after: views('redrawn') });
  expect(pictures()).toEqual(['data:,before8', 'data:,redrawn8']);
  expect(mirror.sent()).toEqual([['setView', { dir: '8' }]]);
  await press('After');
  expect(screen.getByRole<HTMLInputElement>('slider').value).toBe('0');
});

test('a result can be saved until it is, and has no countdown or export', async () => {
  const mirror = renderWindow(CustomSpriteMirror, {
    ...APPROVAL,
    mode: 'result',
    timeout: null,
    canSave: 0,
  });
  expect([screen.queryByRole('progressbar'), screen.queryByText('Export')]).toEqual([null, null]);
  await press('Save for future rounds');
  mirror.update({ canSave: 1, saveState: 'error', saveMessage: 'Disk full.', messageError: 1 });
  expect(screen.getByRole('alert').textContent).toBe('Disk full.');
  await press('Save for future rounds');
  mirror.update({ saveState: 'saved', saveMessage: 'Saved.', messageError: 0 });
  expect(screen.getByRole('status').textContent).toBe('Saved.');
  for (const name of ['Save for future rounds', 'Done']) await press(name);
  expect(mirror.sent()).toEqual([['save'], ['close']]);
});

test('a result with no pictures is a short window, which waits for none', async () => {
  const none = { before: null, after: null, token: null, artistName: null, timeout: null };
  const result: CustomSpriteMirrorData = {
    mode: 'result',
    label: 'hairstyle',
    canSave: 1,
    ...none,
  };
  const mirror = renderWindow(CustomSpriteMirror, result);
  screen.getByText('Your hairstyle is finished.');
  expect([screen.queryByRole('tab'), screen.queryByText(/Waiting/)]).toEqual([null, null]);
  for (const name of ['Save for future rounds', 'Done']) await press(name);
  expect(mirror.sent()).toEqual([['save'], ['close']]);

  const others: CustomSpriteMirrorData[] = [
    { ...APPROVAL, mode: 'result' },
    { ...result, graffitiProtocol: PROTOCOL },
    { ...APPROVAL, ...none },
  ];
  const heights = [result, { ...result, after: [] as [] }, ...others].map(
    (data) => customSpriteMirrorSize(data).height,
  );
  expect(heights).toEqual([240, 240, 640, 640, 640]);
});
