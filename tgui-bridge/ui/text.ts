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

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Unix seconds as the local `YYYY-MM-DD` and `HH:MM`. Files may hold any text for a time. */
export function localTime(seconds: string): { day: string; clock: string } | null {
  const date = new Date(Number(seconds) * 1000);
  if (!(date.getTime() > 0)) return null;
  return {
    day: `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`,
    clock: `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`,
  };
}
