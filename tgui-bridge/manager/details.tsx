/** A placement's details and buttons, which its table row and its dialog both show. */

import type { Row } from '../generated/wire.js';
import { type Act, Button, localTime } from '../ui/index.js';

/** One tile of paint. The halves of a two-tile piece share a `pid`. */
export type Placement = Row;

type Props = { row: Placement };

const STATES = {
  shown: ['Shown', 'On its tile, and saved with the map.'],
  dormant: ['Dormant', 'Saved with the map, but not on a tile this round.'],
  round_only: ['Round only', 'Gone when the round ends.'],
};

export function State({ row }: Props) {
  const [label, meaning] = STATES[row.state] ?? [row.state];
  return (
    <span className={`GraffitiManager__state GraffitiManager__state--${row.state}`} title={meaning}>
      {label}
    </span>
  );
}

export function Location({ row }: Props) {
  return (
    <>
      <div className="Graffiti-text">{row.area?.replace(/^\/area\//, '') || 'Unknown area'}</div>
      <div className="Graffiti-quiet">{`${row.x ?? '?'}, ${row.y ?? '?'}, ${row.z ?? '?'}`}</div>
    </>
  );
}

export function placedAt({ at }: Placement): string {
  const time = localTime(at);
  return time ? `${time.day} ${time.clock}` : 'Unknown';
}

export function Actions({ pid, act }: { pid: string; act: Act }) {
  return (
    <div className="Graffiti-bar">
      <Button
        icon="location-arrow"
        tooltip="Teleport to its tile."
        onClick={() => act('jump', { pid })}
      >
        Jump
      </Button>
      <Button
        icon="trash"
        label="Delete"
        color="bad"
        onClick={() => act('delete', { pids: [pid] })}
      />
    </div>
  );
}
