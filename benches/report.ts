/** What a benchmark found, and how it is printed. */

export type Target = { timesFaster: number } | { atMost: number };

export type Row = {
  work: string;
  ours: number;
  /** The unit of every figure in the row. With none, they are microseconds. */
  unit?: 'KB';
  baseline?: number;
  /** A second figure for context, which the table's `beside` names. */
  beside?: number;
  target?: Target;
};

export type Table = {
  title: string;
  /** The headings of the rows' `baseline` and `beside` columns. */
  baseline?: string;
  beside?: string;
  rows: Row[];
};

/** The heading for the DM version's published timings, which were not measured here. */
export const DM_QUOTED = 'DM (quoted)';

/** The target for any one call on the game's thread. */
export const WORST_CALL = { atMost: 2000 };

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}

function figure(value: number | undefined, unit?: string): string {
  if (value === undefined) return '';
  if (unit) return `${threeDigits(value)} ${unit}`;
  if (value >= 1000) return `${threeDigits(value / 1000)} ms`;
  return value < 0.1 ? `${threeDigits(value * 1000)} ns` : `${threeDigits(value)} us`;
}

export function isMissed({ ours, baseline = 0, target }: Row): boolean {
  if (!target) return false;
  const most = 'atMost' in target ? target.atMost : baseline / target.timesFaster;
  // Written so that a figure of NaN misses.
  return !(ours <= most);
}

function verdict(row: Row): string {
  const { target, unit } = row;
  if (!target) return '';
  const wanted = 'atMost' in target ? figure(target.atMost, unit) : `${target.timesFaster}x`;
  return `${wanted}: ${isMissed(row) ? 'MISSED' : 'met'}`;
}

/**
 * Prints a Markdown table without its empty columns, and with a star on the `starred` rows. The
 * ratio is the baseline over ours, so more is better.
 */
export function printTable(table: Table, starred: string[] = []): void {
  const cells = table.rows.map((row) => [
    starred.includes(row.work) ? `* ${row.work}` : row.work,
    figure(row.ours, row.unit),
    figure(row.baseline, row.unit),
    row.baseline === undefined ? '' : `${threeDigits(row.baseline / row.ours)}x`,
    figure(row.beside, row.unit),
    verdict(row),
  ]);
  const head = ['Work', 'Ours', table.baseline ?? '', 'Ratio', table.beside ?? '', 'Target'];
  const used = head.map((_, at) => at).filter((at) => cells.some((line) => line[at]));
  const width = (at: number) => Math.max(...[head, ...cells].map((line) => line[at].length));
  const rule = head.map((_, at) => '-'.repeat(width(at)));
  const print = (line: string[]) =>
    `| ${used.map((at) => line[at].padEnd(width(at))).join(' | ')} |`;
  console.log(`\n### ${table.title}\n\n${[head, rule, ...cells].map(print).join('\n')}`);
}
