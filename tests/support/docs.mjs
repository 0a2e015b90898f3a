import { readFileSync } from 'node:fs';

/** The code blocks in `language` of a page, given by its path from the project's root. */
export function codeBlocks(page, language) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
  const blocks = [...text.matchAll(new RegExp(`^( *)\`\`\`${language}\\n(.*?)^ *\`\`\``, 'gms'))];
  if (blocks.length === 0) throw new Error(`${page} has no ${language} blocks`);
  // A block in a numbered step is indented with it.
  return blocks.map(([, indent, code]) => code.replace(new RegExp(`^${indent}`, 'gm'), ''));
}
