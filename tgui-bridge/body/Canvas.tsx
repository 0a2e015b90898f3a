import { useMemo } from 'react';
import { FETCHING } from '../editor/bench.js';
import { LayerCanvas } from '../editor/LayerCanvas.js';
import { Stage } from '../editor/Stage.js';
import { type LayerInfo, MIDDLE_HALF_END, MIDDLE_HALF_START } from '../generated/wire.js';
import type { Hat } from './data.js';
import { Hidden } from './Hidden.js';
import { Backdrop, Clipped, Standing, TileTop } from './Pictures.js';
import { RegionMarks } from './Regions.js';
import { keptRows, opaqueRows, rowsWhere, staysInMiddleHalf } from './rows.js';
import type { PartProps } from './sitting.js';
import { lacksBody, NO_BODY } from './Unavailable.js';

type Props = PartProps & {
  tile: string | undefined;
  hat: Hat | undefined;
  guide: boolean;
  grid: boolean;
  onWheel(step: 1 | -1): void;
};

function whyBlocked({ sitting, data }: PartProps): string | undefined {
  const { link, layer } = sitting;
  if (lacksBody(data)) return NO_BODY;
  if (data.lockedDirections?.includes(link.state.view)) {
    return 'You need a mirror to work on this side of yourself.';
  }
  return layer.attachment && !link.state.ready ? FETCHING : sitting.blocked;
}

/** The stage: the guide, the layers as they would be worn, and what would hide their paint. */
export function Canvas({ sitting, data, tile, hat, guide, grid, onWheel }: Props) {
  const { link, easel, painter } = sitting;
  const { width, height, view, layers } = link.state;
  const size = { width, height };
  const [left, top, right, bottom] = data.drawBounds?.[view] ?? [0, 0, width, height];
  const mask = data.drawMask?.[view];
  const open = useMemo(
    () =>
      rowsWhere(
        { width, height },
        (x, y) => x >= left && x <= right && y >= top && y <= bottom && mask?.[y]?.[x] !== '0',
      ),
    [width, height, left, top, right, bottom, mask],
  );
  const painted = () => link.read((workspace) => workspace.flatRgba());
  const isHalf = staysInMiddleHalf(open) && staysInMiddleHalf(opaqueRows(size, painted()));
  const kept = hat && keptRows(size, hat.masks?.[view]);

  const worn = ({ id, attachment }: LayerInfo) => {
    const isChosen = id === sitting.layer.id;
    const effect = isChosen ? 'shown' : sitting.underHat(attachment, hat);
    return (
      <Clipped key={id} className="BodyLayer" rows={effect === 'trimmed' ? kept : undefined}>
        {effect !== 'hidden' && <LayerCanvas painter={painter} id={id} dim={!isChosen} />}
      </Clipped>
    );
  };

  return (
    <Stage
      {...{ width, height, easel, grid, onWheel }}
      selection={link.selection}
      columns={isHalf ? [MIDDLE_HALF_START, MIDDLE_HALF_END] : undefined}
      blocked={whyBlocked({ sitting, data })}
      onCursor={(point) => sitting.point(point)}
      overlay={data.regions && <RegionMarks sitting={sitting} data={data} />}
    >
      <Backdrop tile={tile} width={width} />
      {guide && <Standing className="BodyGuide" src={data.guides?.[view]} size={size} />}
      {layers.filter(({ attachment }) => !attachment?.outer).map(worn)}
      <Standing className="BodyHat" src={hat?.views?.[view]} size={size} />
      {layers.filter(({ attachment }) => attachment?.outer).map(worn)}
      <Clipped className="BodyShade" rows={rowsWhere(size, (x, y) => open[y][x] === '0')} />
      <TileTop height={height} />
      <Hidden sitting={sitting} data={data} hat={hat} kept={kept} />
    </Stage>
  );
}
