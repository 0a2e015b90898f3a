/** `npm run screenshots`: runs shoot.mjs under Node, which Playwright needs. */
import { rust } from './setup/rust.js';
import { chromium } from './setup/system.js';
import { main, run } from './shell.js';

await main(() => run(['node', 'scripts/shoot.mjs'], { ...rust(), CHROMIUM: chromium() }));
