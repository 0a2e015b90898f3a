/** The glue's limits. No test can run DM, so these check only the defines that set them. */
import { expect, test } from 'bun:test';
import { read } from './support.js';

test.each([
  ['_glue.dm', 'GRAFFITI_TURFS_A_TICK', '200'],
  ['_bodies.dm', 'BODIES_CACHE_SIZE', '256'],
  ['_bodies.dm', 'BODIES_SAVE_WAIT', '(10 SECONDS)'],
])('%s defines %s as %s', (file, name, value) => {
  expect(read(`dmsrc/glue/${file}`)).toContain(`#define ${name} ${value}\n`);
});
