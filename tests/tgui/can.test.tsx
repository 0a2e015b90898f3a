import { expect, spyOn, test } from 'bun:test';
import { act, fireEvent, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { type CrayonGraffitiData, CrayonGraffitiTabs } from 'aphelion-graffiti/windows';
import { ESCAPED, renderWindow, solidArt, TYPED, watchCanvases } from './renderWindow.js';

const CAN = { armed: null, armedName: null, tab: 'graffiti', hasEditor: 0 } as const;
const NOON = String(new Date(2026, 2, 4, 12).getTime() / 1000);

function piece(id: string, name: string, more = {}) {
  const facts = { description: '', width: 32, created: NOON, glow: 0, layers: 1 };
  return { id, name, ...facts, thumb: solidArt(), ...more };
}

function library(entries: ReturnType<typeof piece>[], more = {}) {
  return {
    graffitiLibrary: { entries, unfinished: null, count: entries.length, cap: 50, ...more },
  };
}

function open(data: CrayonGraffitiData) {
  return renderWindow<CrayonGraffitiData>(
    (props) => <CrayonGraffitiTabs {...props}>stencil page</CrayonGraffitiTabs>,
    { graffiti: CAN, ...data },
  );
}

const button = (name: string, inside = document.body) =>
  within(inside).getByRole('button', { name });
const row = (name: string) => screen.getByRole('listitem', { name });
const field = (name: string) => screen.getByRole<HTMLInputElement>('textbox', { name });
const names = () => screen.queryAllByRole('listitem').map((one) => one.getAttribute('aria-label'));

test("a crayon shows the game's page alone; a can's tabs work by keyboard, and the library may be late", async () => {
  const can = open({ graffiti: undefined });
  expect(document.body.textContent).toBe('stencil page');
  can.update({ graffiti: { ...CAN, tab: 'stencils' } });
  screen.getByText('stencil page');
  await user.keyboard('{Tab}{Enter}{ArrowRight}');
  expect(can.sent()).toEqual([]);
  await user.keyboard('{Enter}');
  expect(can.sent()).toEqual([['graffitiTab', { tab: 'graffiti' }]]);
  can.update({ graffiti: CAN });
  expect(screen.queryByText('stencil page')).toBeNull();
  screen.getByText('Opening your library…');
  can.update(library([]));
  screen.getByText('No pieces yet');
  screen.getByText('0 / 50');
});

test('a library that does not come is called unavailable, until it does', async () => {
  const can = open({});
  expect(screen.queryByText(/unavailable/)).toBeNull();
  await act(() => Bun.sleep(2050));
  screen.getByText('Your library is unavailable');
  can.update(library([]));
  expect(screen.queryByText(/unavailable/)).toBeNull();
}, 15_000);

test('the Unfinished piece has its description, and warns that another replaces it', () => {
  const more = { id: null, description: ESCAPED, progress: null, revealed: null };
  open(library([], { unfinished: piece('', 'Fox', more) }));
  const card = within(screen.getByRole('region', { name: 'Unfinished' }));
  card.getByText(TYPED);
  card.getByText(/the next piece you start replaces it/);
});

test('every button sends its act from the keyboard, tooltip or not', async () => {
  const unfinished = piece('', 'Draft', { id: null, progress: null, revealed: null });
  const graffiti = { ...CAN, armed: 'freehand' };
  const can = open({ graffiti, ...library([piece('7', 'Fox')], { unfinished }) });
  const id = { id: '7' };
  for (const [name, ...message] of [
    ['Disarm', 'graffitiDisarm'],
    ['New', 'graffitiNew'],
    ['Import', 'graffitiImport'],
    ['Freehand', 'graffitiFreehand'],
    ['Resume', 'graffitiResume'],
    ['Keep', 'graffitiKeep'],
    ['Paint', 'graffitiArm', id],
    ['Edit', 'graffitiEdit', id],
    ['Export', 'graffitiExport', id],
  ] as const) {
    const target = button(name);
    for (let tabs = 0; tabs < 9 && document.activeElement !== target; tabs++) await user.tab();
    await user.keyboard('{Enter}');
    expect(can.sent()).toEqual([message]);
  }
});

test('Delete takes two presses, which leaving it or holding a key does not make', async () => {
  const can = open(library([piece('7', 'Fox')]));
  await user.click(button('Delete'));
  await user.click(field('Search pieces'));
  await user.click(button('Delete'));
  fireEvent.keyDown(button('Delete?'), { key: 'Enter', repeat: true });
  expect(can.sent()).toEqual([]);
  await user.keyboard('{Enter}');
  expect(can.sent()).toEqual([['graffitiDelete', { id: '7' }]]);
});

test('a stopped job shows its progress, and a full library cannot keep it', async () => {
  const unfinished = piece('', 'Fox', { id: null, progress: 3, revealed: solidArt() });
  const can = open(library([], { unfinished, count: 50 }));
  screen.getByRole('img', { name: 'Sprayed so far' });
  for (const name of ['Keep', 'Discard', 'Discard?']) await user.click(button(name));
  expect(can.sent()).toEqual([['graffitiDiscard']]);
});

test('player text shows as typed, and as text, everywhere', async () => {
  const text = { name: ESCAPED, description: ESCAPED };
  const unfinished = piece('', ESCAPED, { id: null, progress: -1, revealed: null });
  const graffiti = { ...CAN, armed: '1', armedName: ESCAPED };
  const can = open({ graffiti, ...library([piece('1', '', text)], { unfinished }) });
  screen.getByText(`Armed with ${TYPED}`);
  expect(screen.getAllByText(TYPED)).toHaveLength(3);
  expect(button('Paint', row(TYPED)).getAttribute('aria-pressed')).toBe('true');
  await user.click(button(`Rename ${TYPED}`));
  expect([field('Name').value, field('Description').value]).toEqual([TYPED, TYPED]);
  await user.type(field('Description'), '!{Enter}');
  expect(can.sent()).toEqual([
    ['graffitiRename', { id: '1', name: TYPED, description: `${TYPED}!` }],
  ]);
});

test('a row gives its local day, layers, width and glow; a blank time gives none', () => {
  const wide = { width: 64, glow: 1, layers: 3 };
  open(library([piece('1', 'A', wide), piece('2', 'B', { created: '' })]));
  expect(row('A').textContent).toBe('A2026-03-043 layersTwo tiles GlowsPaint');
  expect(row('B').textContent).toBe('B1 layerPaint');
});

test('search reads decoded names and descriptions; Name ignores case and accents', async () => {
  const [rum, lamp] = [piece('4', 'Rum &amp; coke'), { description: 'A LAMP' }];
  open(library([rum, piece('3', 'Éa', lamp), piece('2', 'eb'), piece('1', 'ea')]));
  await user.click(button('Name'));
  expect(names()).toEqual(['Éa', 'ea', 'eb', 'Rum & coke']);
  await user.type(field('Search pieces'), ' amp ');
  expect(names()).toEqual(['Éa']);
  await user.keyboard('x');
  screen.getByText('No piece matches');
  await user.keyboard('{Escape}');
  await user.click(button('Newest'));
  expect(names()).toEqual(['Rum & coke', 'Éa', 'eb', 'ea']);
});

test('Escape and unchanged text send nothing; a name holds 32 emoji', async () => {
  const can = open(library([piece('1', 'Untitled')]));
  await user.click(button('Rename Untitled'));
  await user.keyboard('Fox{Escape}');
  expect(document.activeElement === button('Rename Untitled')).toBe(true);
  await user.keyboard('{Enter}  {Enter}');
  expect(can.sent()).toEqual([]);
  await user.keyboard('{Enter}');
  await user.paste('🦊'.repeat(40));
  await user.click(button('Save'));
  const name = '🦊'.repeat(32);
  expect(can.sent()).toEqual([['graffitiRename', { id: '1', name, description: '' }]]);
  expect(names()).toEqual([name]);
});

test('a rename that the library does not take goes back in its form', async () => {
  const pieces = ['A', 'B', 'C'].map((name) => piece(name, name));
  const can = open(library(pieces));
  for (const name of ['A', 'B', 'C']) {
    await user.click(button(`Rename ${name}`));
    await user.keyboard(`New ${name}{Enter}`);
  }
  can.update(library(pieces.with(0, piece('A', 'Cleaned A'))));
  expect(names()).toEqual(['Cleaned A', 'New B', 'New C']);
  await act(() => Bun.sleep(2050));
  expect(names()).toEqual(['Cleaned A', 'B', 'C']);
  expect(field('Name').value).toBe('New B');
  await user.click(button('Cancel'));
  await user.click(button('Rename C'));
  expect(field('Name').value).toBe('New C');
}, 15_000);

test('a library sent again redraws only the rows that changed', () => {
  using canvases = watchCanvases();
  // Each piece has its own second, so formatting a date tells which row rendered.
  const pieces = [1, 2, 3].map((at) => piece(`${at}`, `Piece ${at}`, { created: `${at}` }));
  const can = open(library(pieces));
  expect(canvases.drawn()[0]).toEqual([255, 0, 0, 255]);
  const years = spyOn(Date.prototype, 'getFullYear');
  const redrawn = (data: CrayonGraffitiData) => {
    years.mockClear();
    can.update(data);
    const rows = new Set(years.mock.contexts.map((date) => Number(date) / 1000));
    return { rows: [...rows], pictures: canvases.drawn() };
  };
  try {
    expect(redrawn(library(pieces))).toEqual({ rows: [], pictures: [] });
    expect(redrawn({ graffiti: { ...CAN, armed: '3' } })).toEqual({ rows: [3], pictures: [] });
    pieces[0].name = 'Renamed';
    pieces[1].thumb = solidArt('#0000ff66');
    expect(redrawn(library(pieces))).toEqual({ rows: [1, 2], pictures: [[0, 0, 255, 128]] });
  } finally {
    years.mockRestore();
  }
});

test('a damaged thumbnail is marked, and its row still works', async () => {
  using _ = watchCanvases();
  const damage = [{ grid: 'g1zz' }, { pal: 7 }, { w: 1e9 }, { w: 64 }, { grid: null }];
  const thumbs = [...damage.map((part) => ({ ...solidArt(), ...part })), null, []];
  const can = open(library(thumbs.map((thumb, at) => piece(`${at}`, `P${at}`, { thumb }))));
  expect(screen.getAllByTitle('This picture is damaged.')).toHaveLength(thumbs.length);
  await user.click(button('Export', row('P2')));
  expect(can.sent()).toEqual([['graffitiExport', { id: '2' }]]);
});
