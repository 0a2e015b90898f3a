import { GRAFFITI_WIDTH } from '../generated/wire.js';
import { Workspace } from '../workspace.js';
import { edgePath } from './svgPaths.js';

const MIDDLE = GRAFFITI_WIDTH / 2;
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
    const cells = Array.from({ length: rgba.length / 4 }, (_, at) => (rgba[at * 4 + 3] ? 1 : 0));
    const rows = cells.join('').match(new RegExp(`.{${GRAFFITI_WIDTH}}`, 'g')) ?? [];
    path = edgePath(rows, [-MIDDLE, -MIDDLE]);
    paths.set(size, path);
  }
  return path;
}
