import { expect, test } from 'bun:test';
import { fireEvent, screen } from '@testing-library/react';
import {
  CustomSpriteEditor,
  type CustomSpriteEditorData,
  customSpriteEditorSize,
} from 'aphelion-graffiti/windows';
import { BROWN, bodyRegions, openHair, openMarkings, views } from './bodySupport.js';
import { button, click, press, status } from './editorSupport.js';
import { renderWindow } from './renderWindow.js';

const SALON = { context: 'salon', recipientName: 'Leia', salonState: 'drafting' } as const;
const actions = ({ acts }: { acts: [string, object][] }) => acts.map(([action]) => action);

test('its size follows the canvas', () => {
  expect([{}, bodyRegions(), bodyRegions(64)].map(customSpriteEditorSize)).toEqual([
    { width: 1100, height: 960 },
    { width: 1100, height: 920 },
    { width: 1400, height: 920 },
  ]);
});

test('it waits for its data, and for a late region map', () => {
  const window = renderWindow(CustomSpriteEditor, {} as CustomSpriteEditorData);
  window.update({ editorData: { serverSelectedColor: BROWN }, regionEmissive: {} });
  expect(screen.getByText('Opening the editor…')).toBeDefined();
  expect(window.sent()).toEqual([]);
});

test("empty tables, and another window's leftovers, do no harm", () => {
  const none = [] as never;
  const empty = { guides: none, previews: none, tryOnHats: none, hairStyleIcons: none };
  const editor = openHair({ ...empty, ...{ graffiti: { library: [] } } });
  editor.drag([[1, 1]]);
  click('Add appendage');
  expect(screen.getByText('Drawing the preview…')).toBeDefined();
  expect(actions(editor)).toEqual(['spriteEditorCommand', 'addAppendage']);
});

test('a damaged update is reported, and the window lives', () => {
  const editor = openHair();
  editor.update({ editorData: { serverSelectedColor: BROWN } });
  expect(status()).toContain('sprite');
  editor.drag([[1, 1]]);
  expect(editor.transactions()).toHaveLength(1);
});

test('saving commits floating paint first, and Saved waits for the server', () => {
  const editor = openHair({ pixels: { '1,1': BROWN } });
  click('Select');
  editor.drag([
    [1, 1],
    [2, 1],
  ]);
  press('H', { shiftKey: true });
  press('s', { ctrlKey: true });
  expect(actions(editor)).toEqual(['spriteEditorCommand', 'saveDraft']);
  expect(status()).toBe('');
  editor.update({ pixels: { '2,1': BROWN }, saveRevision: 1 });
  expect(status()).toBe('Saved');
  click('Save and close');
  click('Discard');
  expect(actions(editor).at(-1)).toBe('save');
  click('Discard changes?');
  expect(actions(editor).at(-1)).toBe('discard');
});

test('an import is looked at, with what it skips, before it is taken', () => {
  const editor = openMarkings({ canRestorePrevious: 1 });
  click('Import');
  const regions = { regions: ['Torso'], skipped: ['Left arm (covered)'] };
  const candidate = { source: 'import', previews: null, summary: null, ...regions } as const;
  editor.update({ candidate });
  click('Replace draft');
  expect(screen.getByRole('dialog', { name: 'Import this style?' }).textContent).toContain(
    'This replaces: Torso.Skipped: Left arm (covered).',
  );
  editor.update({ candidate: { ...candidate, previews: views('data:,') } });
  click('Replace draft');
  editor.update({ candidate: null });
  click('Export');
  click('Restore previous');
  editor.update({ candidate: { ...candidate, source: 'restore' } });
  fireEvent.keyDown(button('Cancel'), { key: 'Escape' });
  expect(actions(editor)).toEqual([
    'importStyle',
    'confirmCandidate',
    'exportStyle',
    'restorePrevious',
    'cancelCandidate',
  ]);
});

test('salon work is heard, proposed, held still while it is applied, and given back', () => {
  const editor = openHair(SALON);
  editor.drag([
    [1, 2],
    [2, 2],
  ]);
  expect(editor.sent('drawing')).toEqual([{ dir: '2', x: 1, y: 2, erasing: false }]);
  click('Finish');
  editor.update({ salonState: 'awaiting approval' });
  click('Finish');
  expect(status()).toContain('Waiting for Leia');
  editor.update({ salonState: 'applying', applyDuration: 5000 });
  press('z', { ctrlKey: true });
  expect(screen.getByRole('progressbar', { name: 'Applying finishing touches…' })).toBeDefined();
  expect(editor.canvas.closest('[inert]')).not.toBeNull();
  editor.update({ salonState: 'drafting' });
  expect(status()).toStartWith('Interrupted!');
  click('Close');
  click('Discard draft');
  click('Discard for good?');
  expect(actions(editor).slice(2)).toEqual(['finishWork', 'closeEditor', 'discardDraft']);
});

test('with no body to show, it says that the draft is safe, and still exports and imports', () => {
  const none = [] as never;
  const editor = openHair({
    ...SALON,
    resourcesReady: 0,
    drawBounds: none,
    guides: none,
    previews: none,
  });
  expect(editor.canvas.textContent).toContain('Your draft is safe');
  expect(screen.queryByText(/Preparing|Drawing the preview/)).toBeNull();
  editor.drag([[1, 1]]);
  click('Export');
  editor.update({ candidate: { source: 'import', previews: null, summary: null } });
  expect(screen.queryByText(/Drawing the preview/)).toBeNull();
  click('Replace draft');
  expect(actions(editor)).toEqual(['exportStyle', 'confirmCandidate']);
});

test('markings with no body, and so no regions, can still be exported', () => {
  const data = {
    editorData: { serverSelectedColor: BROWN },
    regionEmissive: {},
    resourcesReady: 0,
  };
  const window = renderWindow(CustomSpriteEditor, data as CustomSpriteEditorData);
  screen.getByText(/Your draft is safe/);
  click('Export');
  expect(window.sent()).toEqual([['exportStyle']]);
});
