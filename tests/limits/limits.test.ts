/** Every row of docs/limits.md has a trial, which takes its figures from that row. */
import { expect, test } from 'bun:test';
import { BODIES } from './bodies.js';
import { CALLS } from './calls.js';
import { FILES } from './files.js';
import { FLOODS } from './floods.js';
import { STATION } from './station.js';
import { read } from './support.js';

const TRIALS = { ...FILES, ...CALLS, ...FLOODS, ...BODIES, ...STATION };

/** Rows that a Rust test tries, with figures of its own. `npm test` caps those as it runs them. */
const IN_RUST = {
  'Problems listed for a file': 'persistence/limits a_flood_of_bad_entries_is_counted_not_listed',
  'A library': 'persistence/library a_full_library_takes_only_overwrites',
  'Loads in a row that miss an anchor':
    'persistence/showing misses_count_up_reset_and_drop_at_twenty',
  'Pictures in a sheet': 'persistence/sheets a_sheet_closes_at_32_and_at_a_chunks_edge',
  'Icon files of paint that changed this round': 'persistence/sheets live_icons_are_bounded',
  'Custom colours': 'drawing/colors an_accounts_palette_has_sixteen_different_colours',
  'A floating selection sent for preview': 'bodies/markings a_floating_selection_past_32_kib',
  'Picked colours': 'api/workspace/protocol the_last_sixteen_picks_are_kept',
  'Shades offered from a base look': 'drawing/colors sampling_ranks_the_bottom_left_tile',
  'Saves of a map': 'persistence/showing the_save_comes_a_minute_after_the_first_change',
  "Everyone's composites": 'game/freehand painters_share_a_tenth_of_the_time_in_turn',
};

/** Rows of the DM glue, which no test can run, and the defines that they stand for. */
const IN_DM = {
  'Changed turfs in one event': '_glue.dm GRAFFITI_TURFS_A_TICK',
  'Drawing icons, and region masks, that it remembers': '_bodies.dm BODIES_CACHE_SIZE',
  "Character setup's wait for its drafts to be saved": '_bodies.dm BODIES_SAVE_WAIT',
};

const UNITS = { KiB: 2 ** 10, MiB: 2 ** 20 };

function figures(cell: string): number[] {
  return [...cell.matchAll(/(\d+(?:[,.]\d+)*)(?: ([KM]iB))?/g)].map(
    ([, number, unit]) => Number(number.replaceAll(',', '')) * (UNITS[unit] ?? 1),
  );
}

/** Each row's name and its most, without the table's head and its headings. */
const rows = [...read('docs/limits.md').matchAll(/^\| ([^*].*?) \| (.*?) \|/gm)]
  .slice(2)
  .map(([, what, most]) => [what, most]);

test('the table and the trials name the same limits', () => {
  const tried = Object.keys({ ...TRIALS, ...IN_RUST, ...IN_DM });
  expect(rows.map(([what]) => what).sort()).toEqual(tried.sort());
});

test('the Rust tests that stand for a trial exist', () => {
  for (const [file, name] of Object.values(IN_RUST).map((place) => place.split(' ')))
    expect(read(`tests/${file}.rs`).includes(`fn ${name}`), name).toBe(true);
});

test("the glue's defines are the table's figures", () => {
  for (const [what, most] of rows.filter(([what]) => what in IN_DM)) {
    const [file, name] = IN_DM[what].split(' ');
    const [, value] = read(`dmsrc/glue/${file}`).match(`#define ${name} (.*)`);
    expect(figures(value), name).toEqual(figures(most));
  }
});

for (const [what, most] of rows.filter(([what]) => what in TRIALS))
  test(`${what}: ${most}`, async () => void (await TRIALS[what](...figures(most))));
