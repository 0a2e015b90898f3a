/** Finding or installing Wine, and running commands under it. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { type Env, Failure, output } from '../shell.js';
import { provide } from './system.js';

/** How long wineserver outlives its last program, in case we are killed before we stop it. */
const IDLE_SECONDS = 60;

function install(): void {
  // Debian's `wine` is a script, which is there even when only the 64-bit Wine is.
  const lacks32 = () => existsSync('/usr/bin/wine-stable') && !existsSync('/usr/lib/wine/wine');
  const find = () => output(['wine', '--version']) && !lacks32();
  provide('Wine for 32-bit programs', ['wine', 'wine32:i386'], find);
}

/**
 * Calls `body` with the environment in which `wine` uses `prefix`, a Windows installation of its
 * own. One wineserver runs throughout, as starting one for each program takes seconds.
 */
export function withWine(prefix: string, body: (env: Env) => void): void {
  install();
  const env = {
    WINEPREFIX: prefix,
    WINEARCH: 'win32',
    WINEDEBUG: '-all',
    // Wine would offer to download Mono and Gecko, add to the user's menus, and debug a crash.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    // Wine reads file names in the locale's encoding.
    LC_ALL: 'C.UTF-8',
  };
  // Wine's start-up programs leave services running, which would hold open any pipe that they were given.
  const start = (program: string, ...args: string[]) =>
    spawnSync(program, args, { env: { ...process.env, ...env }, stdio: 'ignore' }).status === 0;
  mkdirSync(prefix, { recursive: true });
  try {
    start('wineserver', `--persistent=${IDLE_SECONDS}`);
    if (!start('wine', 'wineboot'))
      throw new Failure(`Wine did not start. Delete ${prefix}, and try again.`);
    body(env);
  } finally {
    // This reaches only the wineserver of `prefix`.
    start('wineserver', '--kill');
  }
}
