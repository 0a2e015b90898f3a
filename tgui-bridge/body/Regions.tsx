/** The regions of a markings canvas: a button for each, and their outlines on the canvas. */
import { boxAround, rowsWhere } from '../editor/pixelRows.js';
import { useSignal } from '../editor/signal.js';
import { edgePath } from '../editor/svgPaths.js';
import { ToolButton } from '../editor/ToolButton.js';
import { Group } from '../editor/Toolbar.js';
import type { Box } from '../workspace.js';
import type { BodyProps } from './BodyController.js';
import { Clipped, percent } from './Images.js';

export function RegionButtons({ controller, data }: BodyProps) {
  return (
    <div className="PaintEditor__row PaintLayers BodyRegions">
      <Group label="Regions">
        {data.regionZones?.map((zone) => {
          const lock = data.lockedRegions?.[zone];
          return (
            <ToolButton
              key={zone}
              label={data.regionLabels?.[zone] ?? zone}
              hint={lock}
              icon={lock && 'lock'}
              color={zone === controller.zone ? undefined : 'transparent'}
              disabled={Boolean(lock)}
              pressed={zone === controller.zone}
              onClick={() => {
                controller.selectZone(zone);
                controller.syncZone();
              }}
            />
          );
        })}
      </Group>
    </div>
  );
}

/** Pixels between a region and its brackets. */
const GAP = 0.25;

function bracketPath([left, top, right, bottom]: Box): string {
  const arm = Math.min(1.5, (right - left + 1) / 2.5, (bottom - top + 1) / 2.5);
  const corner = (x: number, y: number, across: number, down: number) =>
    `M${x - across * GAP} ${y - down * GAP + down * arm}v${-down * arm}h${across * arm}`;
  return [
    corner(left, top, 1, 1),
    corner(right + 1, top, -1, 1),
    corner(left, bottom + 1, 1, -1),
    corner(right + 1, bottom + 1, -1, -1),
  ].join('');
}

/** Brackets and a fading tag for the selected region, and an outline for the one pointed at. */
export function RegionMarks({ controller, data }: BodyProps) {
  useSignal(controller.cursorMoved);
  const { zone, cursor, client } = controller;
  const { width, height } = client.state;
  const box = boxAround(controller.regionRows(zone));
  const pointed = cursor && controller.zoneAt(cursor);
  const isOther = pointed && pointed !== zone && !data.lockedRegions?.[pointed];
  const other = isOther && controller.regionRows(pointed);
  const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: 'none' };
  const isAbove = box && box[1] >= 2;
  return (
    <>
      {other && (
        // Clips off the half of the outline that would cover the region's own pixels.
        <Clipped
          className="BodyLayer"
          rows={rowsWhere(client.state, (x, y) => other[y][x] === '0')}
        >
          <svg {...frame} aria-hidden="true">
            <path className="BodyRegion__hover" d={edgePath(other, [0, 0])} />
          </svg>
        </Clipped>
      )}
      {box && zone && (
        <>
          <svg {...frame} overflow="visible" aria-hidden="true">
            <path className="BodyRegion__under" d={bracketPath(box)} />
            <path className="BodyRegion__brackets" d={bracketPath(box)} />
          </svg>
          <div key={zone} className="BodyRegion__tag" aria-hidden="true">
            <span
              style={{
                left: percent(box[0] - GAP, width),
                top: percent(isAbove ? box[1] - 2 * GAP : box[3] + 1 + 2 * GAP, height),
                translate: isAbove ? '0 -100%' : undefined,
              }}
            >
              {data.regionLabels?.[zone]}
            </span>
          </div>
        </>
      )}
    </>
  );
}
