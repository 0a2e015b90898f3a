/** What only the DLL has to get right. */
import { expect, test } from 'bun:test';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mingw } from '../../scripts/setup/mingw.js';
import { ROOT, requiredOutput } from '../../scripts/shell.js';
import { exportedNames, LIBRARY } from '../support/loader.js';
import { Round } from '../support/round.js';
import { scratch } from '../support/scratch.mjs';

/** Each is part of Windows 10. Wine would also load a MinGW DLL, if one were on its path. */
const STOCK_DLLS = [
  'advapi32.dll',
  'api-ms-win-core-synch-l1-2-0.dll',
  'bcryptprimitives.dll',
  'kernel32.dll',
  'msvcrt.dll',
  'ntdll.dll',
  'userenv.dll',
  'ws2_32.dll',
];

const headers = requiredOutput([mingw('objdump'), '-p', LIBRARY]);
const shipped = (name) => readFileSync(join(dirname(LIBRARY), name), 'utf8');

test('the DLL is 32-bit, and imports only what Windows 10 comes with', () => {
  expect(headers).toContain('file format pei-i386');
  const imported = headers.toLowerCase().match(/(?<=dll name: ).+/g);
  expect(imported).toContain('kernel32.dll');
  expect(imported.filter((name) => !STOCK_DLLS.includes(name))).toEqual([]);
});

test("the DLL exports the Linux library's names, undecorated, and no others", () => {
  const linux = join(dirname(LIBRARY), 'libaphelion_graffiti.so');
  const names = requiredOutput(['nm', '--dynamic', '--defined-only', linux]).match(/(?<= T ).+/g);
  expect(names).toContain('graffiti_init');
  expect(exportedNames()).toEqual(names.sort());
});

test('dist/byond/ holds dmsrc/ and both libraries, with their needs and licences', () => {
  const libraries = ['aphelion_graffiti.dll', 'libaphelion_graffiti.so'];
  const added = [...libraries, 'LICENSE', 'NOTICES.txt', 'VERSION.txt'];
  const list = (folder) => readdirSync(folder, { recursive: true });
  expect(list(dirname(LIBRARY)).sort()).toEqual([...list(join(ROOT, 'dmsrc')), ...added].sort());
  expect(shipped('VERSION.txt')).toMatch(/\.so needs 32-bit glibc .*\n.*\.dll needs Windows 10/);
  expect(shipped('NOTICES.txt')).toMatch(/^======== .*\bwindows-sys /m);
  expect(shipped('NOTICES.txt')).toContain('the mingw-w64 project');
});

test('after a shutdown the DLL has no thread left, and really unloads', async () => {
  const round = new Round(scratch());
  for (const _ of ['first', 'second']) {
    await round.init('Box');
    await round.join('ada');
    expect(await round.threads()).toBeGreaterThan(1);
    await round.shutdown();
    expect(await round.threads()).toBe(1);
    expect(await round.calls([['reload']])).toEqual([{ ok: { unloaded: 1 } }]);
  }
  await round.end();
});
