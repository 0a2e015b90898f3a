import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { Workspace } from '../workspace.js';
import { opaqueRows } from './pixelRows.js';
import { edgePath } from './svgPaths.js';

const MIDDLE = TILE / 2;
const paths = new Map<number, string>();

/** The outline of a brush at pixel (0, 0), traced once from a dab that the workspace makes. */
export function brushOutline(size: number): string {
  let path = paths.get(size);
  if (path === undefined) {
    const blank = new Workspace();
    const rgba = blank.layerRgba('l1', {
      stroke: { points: [[MIDDLE, MIDDLE]], color: '#000000', size },
    });
    blank.free();
    path = edgePath(opaqueRows({ width: TILE, height: TILE }, rgba), [-MIDDLE, -MIDDLE]);
    paths.set(size, path);
  }
  return path;
}
