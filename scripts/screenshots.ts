/** `npm run screenshots`: set-up for `shoot.mjs`, which Playwright needs Node for. */
import { rust } from './setup/rust.js';
import { chromium } from './setup/system.js';
import { main, run } from './shell.js';

await main(() => run(['node', 'scripts/shoot.mjs'], { ...rust(), CHROMIUM: chromium() }));
