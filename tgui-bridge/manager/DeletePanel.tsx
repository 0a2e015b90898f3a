import { type Act, Button } from '../ui/index.js';
import type { Placement } from './details.js';

/** The player to delete by: the selection's only owner, or with no selection, a searched ckey. */
function targetCkey(selection: Placement[], search: string): string | null {
  const owners = new Set(selection.map(({ ckey }) => ckey));
  if (owners.size > 0) return owners.size === 1 ? selection[0].ckey : null;
  return /^[a-z0-9]+$/i.test(search) ? search.toLowerCase() : null;
}

type Props = {
  selection: Placement[];
  /** The search that the server last ran, as plain text. */
  search: string;
  act: Act;
};

/** The delete buttons. None asks twice, as the server asks Yes or No before every delete. */
export function DeletePanel({ selection, search, act }: Props) {
  const pids = Array.from(new Set(selection.map(({ pid }) => pid)));
  const ckey = targetCkey(selection, search);
  return (
    <div className="Graffiti-panel GraffitiManager__deletions">
      <div className="Graffiti-quiet">{pids.length} selected</div>
      <div className="Graffiti-bar">
        <Button
          icon="trash"
          color="bad"
          disabled={pids.length === 0}
          onClick={() => act('delete', { pids })}
        >
          Delete selected
        </Button>
      </div>
      <div className="Graffiti-quiet Graffiti-text">
        Player: {ckey ? <b>{ckey}</b> : "select one player's art, or search for a ckey"}
      </div>
      <div className="Graffiti-bar">
        <Button color="bad" disabled={!ckey} onClick={() => act('deleteCkeyMap', { ckey })}>
          Delete player's on this map
        </Button>
        <Button
          color="bad"
          disabled={!ckey}
          tooltip="On every map, and their library too."
          onClick={() => act('deleteCkeyAll', { ckey })}
        >
          Delete player's everywhere
        </Button>
      </div>
      <div className="Graffiti-quiet">Everyone's</div>
      <div className="Graffiti-bar">
        <Button color="bad" onClick={() => act('clearMap')}>
          Clear this map
        </Button>
        <Button color="bad" onClick={() => act('clearAll')}>
          Clear all maps
        </Button>
      </div>
    </div>
  );
}
