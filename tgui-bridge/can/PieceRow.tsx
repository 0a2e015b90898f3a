import { memo, useRef } from 'react';
import { Icon } from 'tgui-core/components';
import { classes, shallowDiffers } from 'tgui-core/react';
import type { SavedListing } from '../generated/wire.js';
import { type Act, Button, ConfirmButton, Thumbnail } from '../ui/index.js';
import { PieceDetails } from './PieceDetails.js';
import { RenameForm, type SetRenaming, useRename } from './rename.js';

type Props = {
  entry: SavedListing;
  /** A row that the search leaves out stays mounted, to keep its thumbnail and any rename. */
  hidden: boolean;
  armed: boolean;
  renaming: boolean;
  setRenaming: SetRenaming;
  act: Act;
};

function Row({ entry, hidden, armed, renaming, setRenaming, act }: Props) {
  const { id } = entry;
  const { shown, waiting, refused, save, close } = useRename(entry, setRenaming, act);
  const closedHere = useRef(false);
  const returningFocus = (leave: () => void) => {
    closedHere.current = true;
    leave();
  };
  const takeFocus = (name: HTMLElement | null) => {
    if (!name || !closedHere.current) return;
    closedHere.current = false;
    name.focus();
  };
  return (
    <li
      className={classes(['GraffitiCan__piece', armed && 'GraffitiCan--armed'])}
      aria-label={shown.name}
      hidden={hidden}
    >
      <div className="Graffiti-wall">
        <Thumbnail art={entry.thumb} label={shown.name} />
      </div>
      {renaming ? (
        <RenameForm
          initial={refused ?? shown}
          refused={refused !== null}
          onSave={(caption) => returningFocus(() => save(caption))}
          onCancel={() => returningFocus(close)}
        />
      ) : (
        <>
          <div className="GraffitiCan__about">
            <button
              ref={takeFocus}
              type="button"
              className="GraffitiCan__name Graffiti-link Graffiti-control"
              aria-label={`Rename ${shown.name}`}
              aria-disabled={waiting}
              title="Change its name and description"
              onClick={() => waiting || setRenaming(id)}
            >
              <b className="Graffiti-text">{shown.name}</b>
              <Icon name={waiting ? 'hourglass-half' : 'pen'} />
            </button>
            {shown.description && <div className="Graffiti-text">{shown.description}</div>}
            <PieceDetails entry={entry} />
          </div>
          <div className="Graffiti-bar GraffitiCan__actions">
            <Button icon="spray-can" pressed={armed} onClick={() => act('graffitiArm', { id })}>
              Paint
            </Button>
            <Button icon="paintbrush" label="Edit" onClick={() => act('graffitiEdit', { id })} />
            <Button icon="download" label="Export" onClick={() => act('graffitiExport', { id })} />
            <ConfirmButton
              icon="trash"
              label="Delete"
              question="Delete?"
              onConfirm={() => act('graffitiDelete', { id })}
            />
          </div>
        </>
      )}
    </li>
  );
}

function values({ entry: { thumb, ...entry }, ...props }: Props): Record<string, unknown> {
  return { ...props, ...entry, w: thumb?.w, pal: thumb?.pal, grid: thumb?.grid };
}

/** Every update brings new objects, so rows compare by value. */
export const PieceRow = memo(Row, (old, now) => !shallowDiffers(values(old), values(now)));
