import { classes } from 'tgui-core/react';
import type { UnfinishedListing } from '../generated/wire.js';
import { type Act, Button, ConfirmButton, plainText, Thumbnail } from '../ui/index.js';
import { PieceDetails } from './PieceDetails.js';

/** The Resume button's tooltip, for each kind of unfinished work. */
const RESUMING = {
  'partly sprayed': 'Then click where you left off, or anywhere if that paint is gone.',
  freehand: 'Then click the surface that you were painting.',
  draft: 'Then click a wall, floor, window or poster to spray it.',
};

type Props = { entry: UnfinishedListing; armed: boolean; full: boolean; act: Act };

export function UnfinishedCard({ entry, armed, full, act }: Props) {
  const { progress, revealed } = entry;
  const [name, description] = [entry.name, entry.description].map(plainText);
  const sprayed = typeof progress === 'number' && progress >= 0;
  const stage = sprayed ? 'partly sprayed' : progress === -1 ? 'freehand' : 'draft';
  return (
    <section
      aria-label="Unfinished"
      className={classes([
        'GraffitiCan__piece GraffitiCan__unfinished',
        armed && 'GraffitiCan--armed',
      ])}
    >
      <div className="Graffiti-wall">
        <Thumbnail
          art={entry.thumb}
          label={name}
          className={classes([sprayed && 'GraffitiCan__ghost'])}
        />
        {sprayed && revealed && <Thumbnail art={revealed} label="Sprayed so far" />}
      </div>
      <div className="GraffitiCan__about">
        <div className="GraffitiCan__warning">Unfinished: {stage}</div>
        <b className="Graffiti-text">{name}</b>
        {description && <div className="Graffiti-text">{description}</div>}
        <PieceDetails entry={entry} />
        <small className="Graffiti-quiet">Keep it, or the next piece you start replaces it.</small>
      </div>
      <div className="Graffiti-bar GraffitiCan__actions">
        <Button
          icon="play"
          tooltip={RESUMING[stage]}
          pressed={armed}
          onClick={() => act('graffitiResume')}
        >
          Resume
        </Button>
        <Button
          icon="floppy-disk"
          disabled={full}
          tooltip={
            full ? 'Your library is full. Delete a piece first.' : 'Save it to your library.'
          }
          onClick={() => act('graffitiKeep')}
        >
          Keep
        </Button>
        <ConfirmButton icon="trash" question="Discard?" onConfirm={() => act('graffitiDiscard')}>
          Discard
        </ConfirmButton>
      </div>
    </section>
  );
}
