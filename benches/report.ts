/** What a benchmark found, and its table. */

export type Target =
  | { timesFaster: number }
  /** The baseline times this, plus `plus`, is the most that ours may be. */
  | { within: number; plus?: number }
  | { atMost: number };

export type Row = {
  work: string;
  ours: number;
  /** Microseconds unless stated. */
  unit?: 'KB';
  baseline?: number;
  /** A second figure for context: typed-array TypeScript, or the md5 of the result. */
  beside?: number;
  target?: Target;
};

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

function figure(value: number | undefined, unit?: string): string {
  if (value === undefined) return '';
  const digits = (scaled: number) => Number(scaled.toPrecision(3));
  if (unit) return `${digits(value)} ${unit}`;
  if (value >= 1000) return `${digits(value / 1000)} ms`;
  return value < 0.1 ? `${digits(value * 1000)} ns` : `${digits(value)} us`;
}

function verdict({ ours, unit, baseline = 0, target }: Row): string {
  if (!target) return '';
  const judge = (wanted: string, most: number) => `${wanted}: ${ours <= most ? 'met' : 'MISSED'}`;
  if ('atMost' in target) return judge(figure(target.atMost, unit), target.atMost);
  if ('timesFaster' in target)
    return judge(`${target.timesFaster}x`, baseline / target.timesFaster);
  const margin = target.plus ? figure(target.plus) : `${target.within}x`;
  return judge(`within ${margin}`, baseline * target.within + (target.plus ?? 0));
}

export function isMissed(row: Row): boolean {
  return verdict(row).endsWith('MISSED');
}

/** Prints a Markdown table. The ratio is the baseline over ours, so more is better. */
export function printTable(title: string, [baseline, beside]: [string, string], rows: Row[]): void {
  const cells = rows.map((row) => [
    row.work,
    figure(row.ours, row.unit),
    figure(row.baseline, row.unit),
    row.baseline === undefined ? '' : `${Number((row.baseline / row.ours).toPrecision(3))}x`,
    figure(row.beside, row.unit),
    verdict(row),
  ]);
  const head = ['Work', 'Ours', baseline, 'Ratio', beside, 'Target'];
  const used = head.map((_, at) => at).filter((at) => cells.some((line) => line[at]));
  const width = (at: number) => Math.max(...[head, ...cells].map((line) => line[at].length));
  const rule = head.map((_, at) => '-'.repeat(width(at)));
  const print = (line: string[]) =>
    `| ${used.map((at) => line[at].padEnd(width(at))).join(' | ')} |`;
  console.log(`\n### ${title}\n\n${[head, rule, ...cells].map(print).join('\n')}`);
}
