import { expect, test } from 'bun:test';
import { fireEvent, screen } from '@testing-library/react';
import {
  BROWN,
  bodyRegions,
  checkbox,
  chooseTab,
  isOn,
  openMarkings,
  rows,
  views,
} from './bodySupport.js';
import { button, click, press, status } from './editorSupport.js';

test('a drag selects the last region that it crossed, and tells the server once', () => {
  const editor = openMarkings();
  editor.drag([
    [17, 12],
    [12, 12],
    [17, 13],
    [25, 13],
  ]);
  editor.drag([[1, 1]]);
  expect(editor.sent('selectRegion')).toEqual([{ zone: 'l_arm' }]);
  expect(isOn(button('Left arm'))).toBe(true);
  expect(isOn(checkbox('Emissive'), 'checked')).toBe(true);
  click('Clear left arm');
  expect(editor.acts.slice(-2)).toEqual([
    ['selectRegion', { zone: 'l_arm' }],
    ['clear', { dir: '2', zone: 'l_arm' }],
  ]);
  chooseTab('Right');
  expect(screen.getByText('(not in this view)')).toBeDefined();
});

test("only a selection from outside moves the window's own", () => {
  const editor = openMarkings();
  click('Left arm');
  editor.update({ selectedZone: 'chest' });
  expect(isOn(button('Left arm'))).toBe(true);
  editor.update({ selectedZone: 'chest', focusRevision: 2 });
  expect(isOn(button('Torso'))).toBe(true);
});

test('a locked region cannot be chosen or changed, and says what is in the way', () => {
  const editor = openMarkings({
    pixels: { '12,12': BROWN },
    lockedRegions: { l_arm: 'It is covered.' },
    drawMask: views(bodyRegions().drawMask[4]),
    coverMask: views(rows((x) => (x < 16 ? 1 : 2))),
    coverParts: ['tail', 'black jacket'],
    coverWorn: [0, 1],
  });
  const tips = [17, 12, 13].map(
    (x) => editor.hover([x, 12]) && screen.queryByRole('tooltip')?.textContent,
  );
  expect(tips).toEqual(['Blocked by the black jacket', 'Hidden by tail', undefined]);
  editor.drag([[17, 12]]);
  click('Left arm');
  editor.update({ lockedRegions: { chest: 'It is a husk.' } });
  click('Clear torso');
  click('Add base marking');
  expect(status()).toBe('It is a husk.');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(editor.acts).toEqual([]);
});

test("a marking's icon is drawn once, zoomed to its region, on a wide canvas too", () => {
  for (const width of [32, 64]) {
    const regionMarkingIcons = { chest: { Spots: 'spots' } };
    const editor = openMarkings({ ...bodyRegions(width), regionMarkingIcons });
    click('Add base marking');
    const icons = document.querySelectorAll<HTMLElement>('.preferences32x32.spots');
    const zooms = Array.from(icons, ({ style }) => style.transform);
    expect(zooms).toEqual(['scale(4) translate(3px, 1px)']);
    editor.unmount();
  }
});

test('base markings are added, swapped, coloured and removed, and never doubled', () => {
  const belly = { index: 1, name: 'Belly', color: BROWN, locked: 0 };
  const editor = openMarkings({ regionMarkings: { chest: [belly], l_arm: [] } });
  click('Add base marking');
  click('Belly');
  expect(button('Belly').textContent).toContain('Already on');
  click('Spots');
  click('Change Belly');
  click('Stripes');
  click('Colour of Belly');
  click('Remove Belly');
  expect(editor.acts).toEqual([
    ['addBaseMarking', { zone: 'chest', name: 'Spots' }],
    ['setBaseMarking', { zone: 'chest', index: 1, name: 'Stripes' }],
    ['pickBaseMarkingColor', { zone: 'chest', index: 1 }],
    ['removeBaseMarking', { zone: 'chest', index: 1 }],
  ]);
});

test('floating paint is previewed on the body until it is dropped', () => {
  const editor = openMarkings({ pixels: { '12,12': BROWN } });
  click('Select');
  editor.drag([
    [12, 12],
    [13, 12],
  ]);
  press('H', { shiftKey: true });
  press('Escape');
  expect(editor.acts).toMatchObject([
    ['previewSelection', { transaction: { type: 'move' } }],
    ['previewSelection', { transaction: null }],
  ]);
});

test('a wide canvas shows its middle half while nothing lies outside it', () => {
  const editor = openMarkings(bodyRegions(64));
  expect(editor.canvas.dataset.left).toBe('16');
  editor.drag([[17, 12]]);
  expect(editor.sent('selectRegion')).toEqual([{ zone: 'l_arm' }]);
  editor.update({ pixels: { '2,2': BROWN } });
  expect(editor.canvas.dataset.left).toBeUndefined();
});

test('the toggles mean show, where the flags mean hide', () => {
  const editor = openMarkings({
    canHideParts: 1,
    hideParts: 1,
    canHideUnderwear: 1,
    hideUnderwear: 0,
  });
  expect([isOn(button('Parts')), isOn(button('Underwear'))]).toEqual([false, true]);
  click('Parts');
  click('Underwear');
  click('Lights off');
  fireEvent.click(checkbox('Blend with mutant colour'));
  expect(editor.acts).toEqual([
    ['toggleParts', {}],
    ['toggleUnderwear', {}],
    ['previewLights', { off: true }],
    ['setColorMode', { mode: 'mutant' }],
  ]);
});
