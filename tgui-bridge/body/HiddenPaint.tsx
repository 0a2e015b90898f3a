/** Hatches the paint that would not show in the game, and names what hides it. */
import { opaqueRows, rowsWhere } from '../editor/pixelRows.js';
import { useSignal } from '../editor/signal.js';
import type { Point } from '../workspace.js';
import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
import { Clipped, percent } from './Images.js';

type Props = BodyProps & {
  hat: Hat | undefined;
  /** The pixels that the hat's mask keeps. */
  kept: string[] | undefined;
};

export function HiddenPaint({ controller, data, hat, kept }: Props) {
  const { client, tools, layer, cursor } = controller;
  useSignal(tools.moved);
  useSignal(controller.cursorMoved);
  const { state } = client;
  const effect = controller.underHat(layer.attachment, hat);
  const cover = data.coverMask?.[state.view];
  if (!cover && effect === 'shown' && !data.regions) return null;

  const coverAt = (x: number, y: number) => Number.parseInt(cover?.[y]?.[x] ?? '0', 36) - 1;
  const isUnderHat = (x: number, y: number) =>
    effect === 'hidden' || (effect === 'trimmed' && kept?.[y][x] === '0');
  const stroke = tools.gesture?.kind === 'stroke' ? tools.gesture.stroke : undefined;
  const paint = opaqueRows(
    state,
    client.read((workspace) => workspace.layerRgba(layer.id, { stroke })),
  );
  const hiddenRows = rowsWhere(
    state,
    (x, y) => paint[y][x] === '1' && (coverAt(x, y) >= 0 || isUnderHat(x, y)),
  );

  const tipAt = ([x, y]: Point) => {
    const part = data.coverParts?.[coverAt(x, y)];
    const isWorn = data.coverWorn?.[coverAt(x, y)];
    const lock = data.lockedRegions?.[controller.zoneAt([x, y]) ?? ''];
    if (lock) return isWorn ? `Blocked by the ${part}` : lock;
    if (hiddenRows[y]?.[x] !== '1') return undefined;
    if (!hat) return part && `Hidden by ${isWorn ? 'the ' : ''}${part}`;
    return `${effect === 'hidden' ? 'Hidden' : 'Trimmed'} by the ${hat.label.toLowerCase()}`;
  };
  const tip = cursor && !tools.gesture && tipAt(cursor);

  return (
    <>
      <Clipped
        className={`BodyHatched BodyHatched--${hat ? effect : 'covered'}`}
        rows={hiddenRows}
      />
      {tip && (
        <div className="BodyTip">
          <span
            role="tooltip"
            data-side={cursor[0] < state.width / 2 ? 'right' : 'left'}
            style={{
              left: percent(cursor[0] + 0.5, state.width),
              top: percent(Math.max(cursor[1], 2), state.height),
            }}
          >
            {tip}
          </span>
        </div>
      )}
    </>
  );
}
