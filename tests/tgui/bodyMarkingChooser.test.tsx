/** The marking picker and its arrows, with the `markingSheets` that the game's DM sends. */
import { expect, test } from 'bun:test';
import { fireEvent, screen, within } from '@testing-library/react';
import { BROWN, isOn, type Overrides, openMarkings } from './bodySupport.js';
import { button, click, enter, pause } from './editorSupport.js';

const NAMES = ['Scales', 'Belly', 'Spots', 'Stripes', 'Ink'];
const KEY = 'vulpkanin #ff0000 #00ff00 #0000ff';

const facts = (color_mode: string, group: string | null, species: string | null = null) => ({
  color_mode,
  exclusion_group: group,
  recommended_species: species,
});

const SHEETS = {
  key: KEY,
  info: {
    Scales: facts('follows_primary', null, 'lizard,vulpkanin_old'),
    Belly: facts('follows_secondary', null, 'mammal,vulpkanin'),
    Spots: facts('follows_tertiary', 'coat'),
    Stripes: facts('fixed_default', 'coat'),
    Ink: facts('locked', null),
  },
  defaults: { Stripes: '#ffff00', Ink: '#330033' },
  fur: ['#ff0000', '#00ff00', '#0000ff'],
  species: 'vulpkanin',
  speciesName: 'Vulpkanin',
  speciesIcon: 'Vulpkanin',
};

function wearing(...names: string[]) {
  const chest = names.map((name, at) => ({ index: at + 1, name, color: BROWN, locked: 0 }));
  return { regionMarkings: { chest, l_arm: [] } };
}

function open(overrides: Overrides = {}) {
  const icons = Object.fromEntries(NAMES.map((name) => [name, `icon${name}`]));
  const chest = { regionMarkingChoices: { chest: NAMES }, regionMarkingIcons: { chest: icons } };
  return openMarkings({ ...chest, markingSheetsKey: KEY, ...overrides });
}

/** What the red, green and blue of a marking's icon are multiplied by. */
function tint(name: string) {
  const values = button(name).querySelector('feColorMatrix')?.getAttribute('values')?.split(' ');
  return values && [0, 6, 12].map((at) => Number(values[at]));
}

const body = (name: string) => button(name).querySelector('.species_body32x32.Vulpkanin-south');

test('the sheets are asked for once, and again when the body changes', () => {
  const editor = open();
  click('Add base marking');
  expect(editor.acts).toEqual([['markingSheets', {}]]);
  expect([body('Belly'), tint('Belly')]).toEqual([null, undefined]);
  editor.update({ markingSheets: SHEETS });
  expect(body('Belly')).not.toBeNull();
  editor.update({ markingSheets: SHEETS, markingSheetsKey: 'lizard' });
  expect(body('Belly')).toBeNull();
  expect(editor.sent('markingSheets')).toEqual([{}, { have: KEY }]);
});

test('a lost request is repeated only while the picker is open', async () => {
  const editor = open();
  click('Add base marking');
  await pause(3050);
  click('Cancel');
  await pause(3050);
  expect(editor.sent('markingSheets')).toHaveLength(2);
}, 20_000);

test("each marking has its starting colour, and the species' own come first", () => {
  const editor = open({ markingSheets: SHEETS });
  click('Add base marking');
  expect(NAMES.map(tint)).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 0],
    [0.2, 0, 0.2],
  ]);
  expect(['Spots', 'Ink'].map((name) => button(name).title)).toEqual([
    'Starts in the third mutant colour',
    'Its colour is fixed',
  ]);
  expect(screen.getByRole('dialog').textContent).toEndWith(
    'For Vulpkanin (4)BellySpotsStripesInkMeant for other species (1)Scales',
  );
  expect(editor.acts).toEqual([]);
});

test('a marking rules out the rest of its group, except as its own replacement', () => {
  const editor = open({ markingSheets: SHEETS, ...wearing('Spots') });
  click('Add base marking');
  expect(NAMES.filter((name) => isOn(button(name), 'disabled'))).toEqual(['Spots', 'Stripes']);
  click('Stripes');
  enter('Search', 'stri');
  expect(button('Stripes').textContent).toContain('Not with Spots');
  expect(editor.acts).toEqual([]);
  click('Cancel');
  click('Change Spots');
  click('Stripes');
  click('Change Spots');
  click('Take it off');
  expect(editor.acts).toEqual([
    ['setBaseMarking', { zone: 'chest', index: 1, name: 'Stripes' }],
    ['removeBaseMarking', { zone: 'chest', index: 1 }],
  ]);
});

test("a marking's arrows wrap round, and skip what another row rules out", () => {
  const editor = open({ markingSheets: SHEETS, ...wearing('Spots', 'Belly') });
  const step = (row: number, name: string) =>
    fireEvent.click(
      within(screen.getByRole('group', { name: `Marking ${row}` })).getByRole('button', { name }),
    );
  step(2, 'Next marking');
  step(2, 'Next marking');
  step(1, 'Previous marking');
  editor.update({ lockedRegions: { chest: 'It is a husk.' } });
  step(1, 'Next marking');
  expect(editor.sent('setBaseMarking')).toEqual([
    { zone: 'chest', index: 2, name: 'Ink' },
    { zone: 'chest', index: 2, name: 'Scales' },
    { zone: 'chest', index: 1, name: 'Scales' },
  ]);
});
