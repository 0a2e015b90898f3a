/** Hair and markings on the 32-bit build. */
import { buildExample, runExample } from './example.js';
import type { Row, Table } from './report.js';

const EXAMPLE = 'bench-drawing';

export function drawingTables(seed: number): Table[] {
  buildExample(EXAMPLE);
  const took = runExample(EXAMPLE, `${seed}`);
  const bodies = Object.entries({ body: 'a body', taur: 'a taur' }).flatMap(([key, body]) => [
    { work: `compose ${body}, every region painted`, ours: took[`compose ${key}`] },
    { work: '  split it, an arm and its hand changed', ours: took[`split ${key}`] },
    { work: '  split it, every region changed', ours: took[`split all ${key}`] },
  ]);
  const icons = (key: string, work: string): Row[] => [
    { work, ours: took[`icon ${key}`] },
    { work: '  to its file', ours: took[`icon file ${key}`] },
  ];
  return [
    {
      title: 'Regions and icons, 32-bit',
      rows: [
        ...bodies,
        ...icons('typical', 'a four-view icon with glow and blocker, typical'),
        ...icons('noise', 'the same, 63 colours of noise'),
        ...icons('largest', 'four such icons in one: tall hair with three appendages'),
      ],
    },
    {
      title: 'A 16 MiB sidecar of 100 full slots, 32-bit',
      baseline: 'serde_json Value',
      rows: [
        { work: 'parse it, and read a slot', ours: took.parse, baseline: took['serde parse'] },
        { work: 'the same, from its file', ours: took.load, baseline: took['serde load'] },
        { work: 'save a whole slot, with its backup', ours: took.commit },
      ],
    },
  ];
}
