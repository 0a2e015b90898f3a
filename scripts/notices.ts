/** The licences of other people's code inside what we ship. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Env, requiredOutput } from './shell.js';

export const NOTICES = 'NOTICES.txt';

type Crate = { name: string; version: string; manifest_path: string; source: string | null };

/** The licences of the crates that `feature` links for `targets`. Each text appears once. */
export function crateNotices(feature: string, targets: string[], env: Env): string {
  const cargo = (args: string[]) => requiredOutput(['cargo', ...args, '--locked'], env);
  const features = ['--no-default-features', '--features', feature];
  const only = targets.flatMap((target) => ['--target', target]);
  const tree = ['tree', '--edges', 'normal,no-proc-macro', '--prefix', 'none', ...only];
  const linked = new Set(cargo([...tree, ...features]).match(/^\S+ v\S+/gm));
  const crates: Crate[] = JSON.parse(
    cargo(['metadata', '--format-version', '1', ...features]),
  ).packages;

  const users = new Map<string, string[]>();
  for (const { name, version, manifest_path, source } of crates) {
    if (!source || !linked.has(`${name} v${version}`)) continue;
    const folder = dirname(manifest_path);
    for (const file of readdirSync(folder).filter((one) => /^licen[cs]e/i.test(one))) {
      const text = readFileSync(join(folder, file), 'utf8')
        .replace(/^[ \t]+|\r/gm, '')
        .trim();
      users.set(text, [...(users.get(text) ?? []), `${name} ${version}`]);
    }
  }
  return [...users].map(([text, names]) => notice(names.join(', '), text)).join('');
}

export function notice(of: string, text: string): string {
  return `======== ${of}\n\n${text}\n\n`;
}
