import { type Act, Button, Dialog, plainText, Thumbnail } from '../ui/index.js';
import type { Placement } from './details.js';
import { Actions, Location, placedAt, State } from './details.js';

/** The row and, if the page lists it, the other half of its piece. West comes first. */
function wholePiece(row: Placement, rows: Placement[]): Placement[] {
  const { pid, ckey, x, y, z } = row;
  if (x === null) return [row];
  const piece = rows.filter((one) => one.pid === pid && one.ckey === ckey);
  return [x - 1, x, x + 1].flatMap((column) =>
    column === x
      ? row
      : (piece.find((one) => one.x === column && one.y === y && one.z === z) ?? []),
  );
}

type Props = { row: Placement; rows: Placement[]; onClose(): void; act: Act };

export function PlacementDialog({ row, rows, onClose, act }: Props) {
  const title = `Graffiti by ${row.ckey}`;
  return (
    <Dialog
      title={title}
      className="GraffitiManager__view"
      buttons={
        <Button icon="xmark" onClick={onClose}>
          Close
        </Button>
      }
      onClose={onClose}
    >
      <div className="Graffiti-wall">
        {wholePiece(row, rows).map((half) => (
          <Thumbnail key={half.x} art={half.art} label={title} scale={10} />
        ))}
      </div>
      <div className="GraffitiManager__facts">
        <div>
          <div className="Graffiti-text">{plainText(row.who)}</div>
          <div className="Graffiti-quiet">{placedAt(row)}</div>
        </div>
        <div>
          <Location row={row} />
        </div>
        <State row={row} />
        <Actions pid={row.pid} act={act} />
        <div className="GraffitiManager__id Graffiti-quiet" title="The admin log names it by this.">
          Id: <span className="Graffiti-text">{row.pid}</span>
        </div>
      </div>
    </Dialog>
  );
}
