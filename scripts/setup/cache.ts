import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where set-up keeps the tools it installs, outside the checkout so that clones share them. */
export function cached(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'aphelion-graffiti', name);
}
