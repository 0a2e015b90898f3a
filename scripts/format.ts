/** `npm run format`: rustfmt and Biome. */
import { rust } from './setup/rust.js';
import { main, run } from './shell.js';

await main(() => {
  run(['cargo', 'fmt'], rust([], ['fmt']));
  run(['biome', 'check', '--write']);
});
