/** `npm start [-- --data DIR]`: builds and runs the practice station. PORT 0 takes any free port. */
import { join } from 'node:path';
import { buildPackage } from './build.js';
import { buildStation, GRAFFITI } from './build-station.js';
import { main, ROOT } from './shell.js';
import { isPackageFresh, PKG } from './stamp.js';

await main(async () => {
  if (!isPackageFresh()) {
    console.log('Rebuilding pkg/, which is older than its source.');
    await buildPackage(PKG);
  }
  console.log('Building the practice station. The first time takes a few minutes.');
  await buildStation();

  const port = process.env.PORT ? ['--port', process.env.PORT] : [];
  const defaults = ['--data', join(ROOT, 'station-data'), ...port];
  const command = [GRAFFITI, 'serve', ...defaults];
  // npm runs scripts from the root, but a relative --data means from where it was typed.
  const station = Bun.spawn([...command, ...process.argv.slice(2)], {
    cwd: process.env.INIT_CWD,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => station.kill(signal));
  process.exit(await station.exited);
});
