/** `npm run format`. */
import { rust } from './setup/rust.js';
import { main, run } from './shell.js';

await main(() => {
  run(['cargo', 'fmt'], rust());
  run(['biome', 'check', '--write']);
});
