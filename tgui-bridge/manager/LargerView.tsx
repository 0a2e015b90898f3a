import { useLayoutEffect, useRef } from 'react';
import { Button } from '../ui/Button.js';
import { Thumbnail } from '../ui/Thumbnail.js';
import { plainText } from '../ui/text.js';
import type { Act } from '../ui/window.js';
import type { Placement } from './data.js';
import { Actions, Place, placedAt, State } from './details.js';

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

export function LargerView({ row, rows, onClose, act }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing it, rather than unmounting it, gives the focus back to the thumbnail.
  const close = () => dialog.current?.close();
  const title = `Graffiti by ${row.ckey}`;
  return (
    <dialog
      ref={dialog}
      className="GraffitiManager__view"
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
      // tgui's buttons swallow the Escape that would close it.
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div>
        <div className="Graffiti-bar">
          <b className="Graffiti-grow Graffiti-text">{title}</b>
          <Button icon="xmark" onClick={close}>
            Close
          </Button>
        </div>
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
            <Place row={row} />
          </div>
          <State row={row} />
          <Actions pid={row.pid} act={act} />
        </div>
      </div>
    </dialog>
  );
}
