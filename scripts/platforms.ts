/** The two systems that DreamDaemon runs on, and what differs between their libraries. */
import { notice } from './notices.js';
import { mingwLicence, mingwLinkFlags } from './setup/mingw.js';
import { LINUX_32, WINDOWS_GNU, WINDOWS_MSVC } from './setup/rust.js';
import { gcc32 } from './setup/system.js';
import { type Env, Failure, output } from './shell.js';

export type Platform = {
  /** The library's file name. */
  file: string;
  target: string;
  /** Installs the linker if it is missing, and returns the flags that rustc needs to link with it. */
  prepareLinker(env: Env): string[];
  /** What the built library needs of the machine that loads it. */
  needs(library: string): string;
  /** The licences of what the linker adds to the library. */
  runtimeNotices(): string;
};

export const LINUX: Platform = {
  file: 'libaphelion_graffiti.so',
  target: LINUX_32,
  prepareLinker() {
    gcc32();
    return [];
  },
  needs(library) {
    const wanted = output(['objdump', '-p', library])?.match(/(?<=GLIBC_)[\d.]+/g);
    if (!wanted) throw new Failure('objdump found no glibc version in the library.');
    const [newest] = wanted.sort((one, other) => other.localeCompare(one, 'en', { numeric: true }));
    return `32-bit glibc ${newest} or newer, and libgcc_s`;
  },
  runtimeNotices: () => '',
};

const WINDOWS_BY_MSVC: Platform = {
  file: 'aphelion_graffiti.dll',
  target: WINDOWS_MSVC,
  prepareLinker: () => [],
  // The oldest that Rust's standard library supports.
  needs: () => 'Windows 10 or Server 2016, or newer',
  runtimeNotices: () => '',
};

const LIBGCC = 'Under the GNU GPL, version 3 or later, with the GCC Runtime Library Exception 3.1.';

const WINDOWS_BY_MINGW: Platform = {
  ...WINDOWS_BY_MSVC,
  target: WINDOWS_GNU,
  prepareLinker: mingwLinkFlags,
  runtimeNotices: () =>
    notice('The MinGW-w64 runtime, in the DLL', mingwLicence()) +
    notice('libgcc, in the DLL', LIBGCC),
};

const IS_WINDOWS = process.platform === 'win32';
export const WINDOWS = IS_WINDOWS ? WINDOWS_BY_MSVC : WINDOWS_BY_MINGW;
export const THIS_SYSTEM = IS_WINDOWS ? WINDOWS : LINUX;
