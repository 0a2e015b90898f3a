/** Hair and markings on the 32-bit build. */
import { buildExample, runExample } from './example.js';
import { printTable, type Row } from './report.js';

const EXAMPLE = 'bench-drawing';

export function drawingTables(seed: number): void {
  buildExample(EXAMPLE);
  const took = runExample(EXAMPLE, `${seed}`);
  const target = { atMost: 200 };
  const bodies = Object.entries({ body: 'a body', taur: 'a taur' }).flatMap(([key, body]) => [
    { work: `compose ${body}, every region painted`, ours: took[`compose ${key}`], target },
    { work: '  split it, an arm and its hand changed', ours: took[`split ${key}`], target },
    { work: '  split it, every region changed', ours: took[`split all ${key}`], target },
  ]);
  const icons = (key: string, work: string, wanted?: Row['target']): Row[] => [
    { work, ours: took[`icon ${key}`], target: wanted },
    { work: '  to its file', ours: took[`icon file ${key}`] },
  ];
  printTable(
    'Regions and icons, 32-bit',
    ['', ''],
    [
      ...bodies,
      ...icons('typical', 'a four-view icon with glow and blocker, typical', target),
      ...icons('noise', 'the same, 63 colours of noise', target),
      ...icons('largest', 'four such icons in one: tall hair with three appendages'),
    ],
  );
  const race = (key: string, work: string): Row => ({
    work,
    ours: took[key],
    baseline: took[`serde ${key}`],
    target: { timesFaster: 1 },
  });
  printTable(
    'A 16 MiB sidecar of 100 full slots, 32-bit',
    ['serde_json Value', ''],
    [
      race('parse', 'parse it, and read a slot'),
      race('load', 'the same, from its file'),
      { work: 'save a whole slot, with its backup', ours: took.commit },
    ],
  );
}
