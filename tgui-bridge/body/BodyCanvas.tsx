import { useMemo } from 'react';
import { EditorCanvas } from '../editor/EditorCanvas.js';
import { FETCHING } from '../editor/EditorController.js';
import { LayerCanvas } from '../editor/LayerCanvas.js';
import { keptRows, opaqueRows, rowsWhere, staysInMiddleHalf } from '../editor/pixelRows.js';
import type { Colors } from '../editor/Swatches.js';
import { MIDDLE_HALF_END, MIDDLE_HALF_START, GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
import { HiddenPaint } from './HiddenPaint.js';
import { Backdrop, BottomAlignedImage, Clipped, percent } from './Images.js';
import { RegionMarks } from './Regions.js';
import { lacksBody, NO_BODY } from './Unavailable.js';
import { WornLayers } from './WornLayers.js';

type Props = BodyProps & { backdrop: string | undefined; hat: Hat | undefined; colors: Colors };

function whyBlocked({ controller, data }: BodyProps): string | undefined {
  const { client, layer } = controller;
  if (lacksBody(data)) return NO_BODY;
  if (data.lockedDirections?.includes(client.state.view)) {
    return 'You need a mirror to work on this side of yourself.';
  }
  return layer.attachment && !client.state.ready ? FETCHING : undefined;
}

/** The body editor's canvas: the guide, the layers as worn, and hatching over hidden paint. */
export function BodyCanvas({ controller, data, backdrop, hat, colors }: Props) {
  const { client, tools, layer } = controller;
  const { state } = client;
  const { width, height, view } = state;
  const [left, top, right, bottom] = data.drawBounds?.[view] ?? [0, 0, width, height];
  const mask = data.drawMask?.[view];
  const drawable = useMemo(
    () =>
      rowsWhere(
        { width, height },
        (x, y) => x >= left && x <= right && y >= top && y <= bottom && mask?.[y]?.[x] !== '0',
      ),
    [width, height, left, top, right, bottom, mask],
  );
  const painted = () => client.read((workspace) => workspace.flatRgba());
  const isHalf = staysInMiddleHalf(drawable) && staysInMiddleHalf(opaqueRows(state, painted()));
  const kept = hat && keptRows(state, hat.masks?.[view]);

  return (
    <EditorCanvas
      {...{ controller, colors }}
      columns={isHalf ? [MIDDLE_HALF_START, MIDDLE_HALF_END] : undefined}
      blocked={whyBlocked({ controller, data })}
      onCursor={(point) => controller.moveCursor(point)}
      overlay={data.regions && <RegionMarks controller={controller} data={data} />}
    >
      <Backdrop src={backdrop} width={width} />
      {tools.settings.guide && <BottomAlignedImage src={data.guides?.[view]} size={state} />}
      <WornLayers
        {...{ controller, hat, kept }}
        painting={layer.id}
        renderLayer={(id) => <LayerCanvas controller={controller} id={id} dimOthers />}
      />
      <Clipped className="BodyShade" rows={rowsWhere(state, (x, y) => drawable[y][x] === '0')} />
      {/* On a tall canvas, a line along the top of the body's own tile. */}
      {height > TILE && (
        <div className="BodyTileTop" style={{ height: percent(height - TILE, height) }} />
      )}
      <HiddenPaint controller={controller} data={data} hat={hat} kept={kept} />
    </EditorCanvas>
  );
}
