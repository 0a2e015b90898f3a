/** `npm start`: serves the viewer on loopback. PORT picks the port; 0 takes any free one. */
import { join } from 'node:path';
import { buildPackage } from './build.js';
import { Failure, main, ROOT } from './shell.js';
import { isPackageFresh, PKG } from './stamp.js';

const WWW = join(ROOT, 'www');

await main(async () => {
  if (!isPackageFresh()) await buildPackage(PKG);
  const { outputs } = await Bun.build({ entrypoints: [join(WWW, 'main.ts')] });
  const routes = {
    '/': new Response(Bun.file(join(WWW, 'index.html'))),
    '/style.css': new Response(Bun.file(join(WWW, 'style.css'))),
    '/main.js': new Response(await outputs[0].text(), {
      headers: { 'Content-Type': 'text/javascript' },
    }),
  };
  const port = Number(process.env.PORT ?? 8013);
  try {
    const server = Bun.serve({ hostname: '127.0.0.1', port, routes, development: false });
    console.log(`The graffiti viewer is at ${server.url} (Ctrl+C stops it)`);
  } catch (cause) {
    throw new Failure(`${(cause as Error).message} Choose another with PORT=… npm start.`);
  }
});
