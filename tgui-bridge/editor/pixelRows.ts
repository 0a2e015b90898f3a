/** Sets of pixels, written as one string of `0` and `1` for each row. */
import { MIDDLE_HALF_END, MIDDLE_HALF_START, WIDE_CANVAS } from '../generated/wire.js';
import type { Box } from '../workspace.js';

export type Size = { width: number; height: number };

export function rowsWhere({ width, height }: Size, isIn: (x: number, y: number) => unknown) {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += isIn(x, y) ? '1' : '0';
    return row;
  });
}

export function opaqueRows(size: Size, rgba: ArrayLike<number> | undefined): string[] {
  return rowsWhere(size, (x, y) => rgba?.[(y * size.width + x) * 4 + 3]);
}

/** The box around the `1`s, if there are any. */
export function boxAround(rows: string[]): Box | null {
  const used = rows.filter((row) => row.includes('1'));
  if (used.length === 0) return null;
  return [
    Math.min(...used.map((row) => row.indexOf('1'))),
    rows.indexOf(used[0]),
    Math.max(...used.map((row) => row.lastIndexOf('1'))),
    rows.lastIndexOf(used[used.length - 1]),
  ];
}

export function staysInMiddleHalf(rows: string[]): boolean {
  const [left, , right] = boxAround(rows) ?? [MIDDLE_HALF_START, 0, 0];
  return rows[0]?.length === WIDE_CANVAS && left >= MIDDLE_HALF_START && right < MIDDLE_HALF_END;
}

/** The pixels that a hat's mask keeps. A mask shorter than the canvas repeats its top row upwards. */
export function keptRows(size: Size, mask: string[] | null | undefined): string[] {
  return rowsWhere(size, (x, y) => {
    const digit = mask?.[Math.max(0, y + mask.length - size.height)]?.[x >> 2] ?? 'f';
    return Number.parseInt(digit, 16) & (8 >> (x & 3));
  });
}
