/** SVG paths for the canvas's overlays, in canvas pixels. */

import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import type { Box, Point } from '../workspace.js';
import { Workspace } from '../workspace.js';
import { opaqueRows } from './pixelRows.js';

export function boxPath([left, top, right, bottom]: Box): string {
  return `M${left} ${top}H${right + 1}V${bottom + 1}H${left}Z`;
}

export function spanning([x0, y0]: Point, [x1, y1]: Point): Box {
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

/** The outline of the `1`s in `rows`, whose top left is at the given point. */
export function edgePath(rows: string[], [left, top]: Point): string {
  let path = '';
  rows.forEach((row, y) => {
    for (const { index, 0: run } of row.matchAll(/1+/g)) {
      path += `M${left + index} ${top + y}v1m${run.length} 0v-1`;
      for (let x = index; x < index + run.length; x++) {
        if (rows[y - 1]?.[x] !== '1') path += `M${left + x} ${top + y}h1`;
        if (rows[y + 1]?.[x] !== '1') path += `M${left + x} ${top + y + 1}h1`;
      }
    }
  });
  return path;
}

/** The area of the `0`s or the `1`s of `rows`. */
export function areaPath(rows: string[], mark: '0' | '1'): string {
  const runs = (row: string, y: number) =>
    [...row.matchAll(mark === '0' ? /0+/g : /1+/g)].map(({ index, 0: run }) =>
      boxPath([index, y, index + run.length - 1, y]),
    );
  return rows.flatMap(runs).join('');
}

/** Lines between every `step` pixels. */
export function gridPath(width: number, height: number, step: number): string {
  let path = '';
  for (let x = step; x < width; x += step) path += `M${x} 0V${height}`;
  for (let y = step; y < height; y += step) path += `M0 ${y}H${width}`;
  return path;
}

const MIDDLE = TILE / 2;
const brushOutlines = new Map<number, string>();

/** The outline of a brush at pixel (0, 0), traced once from a dab that the workspace makes. */
export function brushOutline(size: number): string {
  let path = brushOutlines.get(size);
  if (path === undefined) {
    const blank = new Workspace();
    const rgba = blank.layerRgba('l1', {
      stroke: { points: [[MIDDLE, MIDDLE]], color: '#000000', size },
    });
    blank.free();
    path = edgePath(opaqueRows({ width: TILE, height: TILE }, rgba), [-MIDDLE, -MIDDLE]);
    brushOutlines.set(size, path);
  }
  return path;
}
