import { plainText as decode } from '../pieces.js';

/**
 * A server's escaped text as the player typed it, to be shown as text and never as HTML. tgui's
 * `decodeHtmlEntities` will not do: it decodes `&amp;#39;` twice.
 */
export function plainText(escaped: string | null | undefined): string {
  return escaped ? decode(`${escaped}`) : '';
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
