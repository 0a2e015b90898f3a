import { expect, test } from 'bun:test';
import { screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { GraffitiAdminPanel } from 'aphelion-graffiti/windows';
import { ESCAPED, renderWindow, solidArt, TYPED } from './renderWindow.js';

const AT = String(new Date(2026, 2, 4, 5, 6).getTime() / 1000);

function placement(pid: string, ckey: string, more = {}) {
  const place = { area: '/area/station/bar', x: 10, y: 20, z: 2 };
  return {
    pid,
    ckey,
    who: 'Ann',
    ...place,
    at: AT,
    state: 'shown' as const,
    art: solidArt(),
    ...more,
  };
}

/** A two-tile piece, east half first as the newest is, and two small ones. */
const ROWS = [
  placement('wide', 'ann', { x: 11 }),
  placement('wide', 'ann'),
  placement('small', 'ann'),
  placement('other', 'bob'),
];

function open(more = {}) {
  const query = { search: '', sort: 'date' as const, page: 1, pageSize: 24 };
  return renderWindow(GraffitiAdminPanel, {
    rows: ROWS,
    total: 4,
    ...query,
    mapName: 'Box',
    ...more,
  });
}

const row = (at: number) => screen.getAllByRole('row')[at + 1];
const press = (name: string, inside = document.body) =>
  user.click(within(inside).getByRole('button', { name }));
const tick = (at: number) => user.click(within(row(at)).getByRole('checkbox'));
const ticked = () => screen.queryAllByRole('checkbox', { name: 'Select', checked: true }).length;

test('it opens with no data, and says when there is nothing to list', () => {
  const manager = renderWindow(GraffitiAdminPanel, {});
  screen.getByText('Waiting for the list…');
  manager.update({ rows: [], total: 0, page: 1, pageSize: 24 });
  screen.getByText('No graffiti on this map');
  screen.getByText('Page 1 of 1');
  manager.update({ search: 'zed' });
  screen.getByText('No graffiti matches');
});

test('rows show what is known, with player text as typed', async () => {
  const lost = { area: null, x: null, y: null, z: 0, at: 'junk', state: 'dormant' };
  const rows = [
    placement('a', 'ann', { who: ESCAPED }),
    ...[1, 2].map(() => placement('b', 'bob', lost)),
  ];
  open({ rows, search: ESCAPED });
  expect(row(0).textContent).toBe(`ann${TYPED}station/bar10, 20, 22026-03-04 05:06ShownJump`);
  expect(row(2).textContent).toBe('bobAnnUnknown area?, ?, 0UnknownDormantJump');
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe(TYPED);
  await press('View larger', row(0));
  within(screen.getByRole('dialog')).getByText(TYPED);
});

test('a search goes on Enter; it, sorting and paging clear the selection', async () => {
  const manager = open({ total: 49, page: 2 });
  await user.type(screen.getByRole('textbox'), 'a&b');
  expect(manager.sent()).toEqual([]);
  for (const [step, ...message] of [
    [() => user.type(screen.getByRole('textbox'), '{Enter}'), 'search', { text: 'a&b' }],
    [() => press('Search for bob'), 'search', { text: 'bob' }],
    [() => press('Area'), 'sort', { key: 'area' }],
    [() => press('Previous page'), 'page', { n: 1 }],
    [() => press('Next page'), 'page', { n: 3 }],
  ] as const) {
    await tick(2);
    expect(ticked()).toBe(1);
    await step();
    expect([manager.sent(), ticked()]).toEqual([[message], 0]);
  }
  manager.update({ page: 3 });
  await press('Next page');
  await press('Refresh');
  expect(manager.sent()).toEqual([['refresh']]);
});

test('selection is by piece, and only of what is listed', async () => {
  const manager = open();
  await press('Delete selected');
  await tick(0);
  expect(ticked()).toBe(2);
  await user.click(screen.getByRole('checkbox', { name: 'Select all on this page' }));
  await press('Delete selected');
  manager.update({ rows: ROWS.slice(0, 3) });
  manager.update({ rows: ROWS });
  await press('Delete selected');
  expect(manager.sent()).toEqual([
    ['delete', { pids: ['wide', 'small', 'other'] }],
    ['delete', { pids: ['wide', 'small'] }],
  ]);
});

test("a player's deletes aim at the selection's one ckey, or else a search that is a ckey", async () => {
  const manager = open({ search: 'Ann Lee' });
  const aims = async () => {
    await press("Delete player's on this map");
    await press("Delete player's everywhere");
    return manager.sent();
  };
  const at = (ckey: string) => ['deleteCkeyMap', 'deleteCkeyAll'].map((name) => [name, { ckey }]);
  expect(await aims()).toEqual([]);
  manager.update({ search: 'Zed9' });
  expect(await aims()).toEqual(at('zed9'));
  await tick(3);
  expect(await aims()).toEqual(at('bob'));
  await tick(2);
  expect(await aims()).toEqual([]);
});

test('jump and the other deletes take one press, as the server asks first', async () => {
  const manager = open();
  for (const name of ['Jump', 'Delete']) await press(name, row(3));
  for (const name of ['Clear this map', 'Clear all maps']) await press(name);
  expect(manager.sent()).toEqual([
    ['jump', { pid: 'other' }],
    ['delete', { pids: ['other'] }],
    ['clearMap'],
    ['clearAll'],
  ]);
});

test('the larger view gives the id that the admin log uses', async () => {
  open();
  await press('View larger', row(2));
  expect(screen.getByRole('dialog').textContent).toContain('Id: small');
});

test('the larger view joins both halves, and closes when asked or when its piece goes', async () => {
  const manager = open();
  await press('View larger', row(0));
  const view = screen.getByRole('dialog', { name: 'Graffiti by ann' });
  expect(within(view).getAllByRole('img')).toHaveLength(2);
  await press('Close');
  expect(screen.queryByRole('dialog')).toBeNull();
  await press('View larger', row(3));
  manager.update({ rows: ROWS.slice(0, 3) });
  manager.update({ rows: ROWS });
  expect(screen.queryByRole('dialog')).toBeNull();
});
