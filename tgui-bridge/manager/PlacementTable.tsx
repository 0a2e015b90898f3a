import { classes } from 'tgui-core/react';
import { type Act, Checkbox, plainText, Thumbnail } from '../ui/index.js';
import type { Placement } from './details.js';
import { Actions, Location, placedAt, State } from './details.js';

/** Gives each row a key that outlasts updates: its pid and tile, with a suffix if those repeat. */
export function keyRows(rows: Placement[]): Map<string, Placement> {
  const keyed = new Map<string, Placement>();
  for (const row of rows) {
    let key = JSON.stringify([row.pid, row.x, row.y, row.z]);
    while (keyed.has(key)) key += '+';
    keyed.set(key, row);
  }
  return keyed;
}

type Props = {
  rows: Map<string, Placement>;
  /** The `pid` of each selected piece. */
  selected: string[];
  onSelect(pids: string[]): void;
  onView(key: string): void;
  onSearch(ckey: string): void;
  act: Act;
};

export function PlacementTable({ rows, selected, onSelect, onView, onSearch, act }: Props) {
  const pids = Array.from(rows.values(), ({ pid }) => pid);
  return (
    <table className="GraffitiManager__table" aria-label="Placements">
      <thead>
        <tr>
          <th>
            <Checkbox
              label="Select all on this page"
              checked={pids.every((pid) => selected.includes(pid))}
              onChange={(checked) => onSelect(checked ? pids : [])}
            />
          </th>
          {['Art', 'Painter', 'Location', 'Placed', 'State', 'Actions'].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from(rows, ([key, row]) => {
          const { pid, ckey } = row;
          const checked = selected.includes(pid);
          return (
            <tr key={key} className={classes([checked && 'GraffitiManager__row--selected'])}>
              <td>
                <Checkbox
                  label="Select"
                  tooltip=""
                  checked={checked}
                  onChange={(on) =>
                    onSelect(on ? [...selected, pid] : selected.filter((one) => one !== pid))
                  }
                />
              </td>
              <td>
                <button
                  type="button"
                  className="Graffiti-link Graffiti-wall Graffiti-control"
                  aria-label="View larger"
                  title="View larger"
                  onClick={() => onView(key)}
                >
                  <Thumbnail art={row.art} />
                </button>
              </td>
              <td>
                <button
                  type="button"
                  className="Graffiti-link Graffiti-text Graffiti-control GraffitiManager__ckey"
                  aria-label={`Search for ${ckey}`}
                  title="List this player's graffiti"
                  onClick={() => onSearch(ckey)}
                >
                  {ckey}
                </button>
                <div className="Graffiti-text">{plainText(row.who)}</div>
              </td>
              <td>
                <Location row={row} />
              </td>
              <td>{placedAt(row)}</td>
              <td>
                <State row={row} />
              </td>
              <td>
                <Actions pid={pid} act={act} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
