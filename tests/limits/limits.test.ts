/** Every row of docs/limits.md has a trial, which takes its figures from that row. */
import { expect, test } from 'bun:test';
import { CALLS } from './calls.js';
import { FILES } from './files.js';
import { FLOODS } from './floods.js';
import { STATION } from './station.js';
import { read } from './support.js';

const TRIALS = { ...FILES, ...CALLS, ...FLOODS, ...STATION };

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
  "A window's own acts": 'api/workspace/outbox four_hundred_quick_dots_reach_the_saved_piece',
  'A freehand session': 'game/freehand a_session_lasts_fifteen_minutes',
  "Everyone's composites": 'game/freehand painters_share_a_tenth_of_the_time_in_turn',
  'Asking a tile that refused paint':
    'game/freehand a_full_map_is_asked_again_only_after_ten_seconds',
  'Hairstyle picks': 'bodies/setup a_burst_of_hairstyles_lands_twice',
  'Previews of a body': 'bodies/setup previews_wait_for_a_pause',
  'Salon prompts and mirrors': 'bodies/salon a_recipient_has_one_prompt_at_a_time',
  'Time to answer one': 'bodies/salon a_mirror_expires_at_exactly_two_minutes',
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
  const tried = [...Object.keys(TRIALS), ...Object.keys(IN_RUST)];
  expect(rows.map(([what]) => what).sort()).toEqual(tried.sort());
});

test('the Rust tests that stand for a trial exist', () => {
  for (const [file, name] of Object.values(IN_RUST).map((place) => place.split(' ')))
    expect(read(`tests/${file}.rs`).includes(`fn ${name}`), name).toBe(true);
});

for (const [what, most] of rows.filter(([what]) => what in TRIALS))
  test(`${what}: ${most}`, async () => void (await TRIALS[what](...figures(most))));
