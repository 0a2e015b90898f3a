import { classes } from 'tgui-core/react';
import { Button } from '../ui/Button.js';
import { ConfirmButton } from '../ui/ConfirmButton.js';
import { Thumbnail } from '../ui/Thumbnail.js';
import { plainText } from '../ui/text.js';
import type { Act } from '../ui/window.js';
import type { UnfinishedEntry } from './data.js';
import { Facts } from './Facts.js';

type Props = { entry: UnfinishedEntry; armed: boolean; full: boolean; act: Act };

export function UnfinishedCard({ entry, armed, full, act }: Props) {
  const { progress, revealed } = entry;
  const name = plainText(entry.name);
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
        <Facts entry={entry} />
      </div>
      <div className="Graffiti-bar GraffitiCan__actions">
        <Button icon="play" pressed={armed} onClick={() => act('graffitiResume')}>
          Resume
        </Button>
        <Button
          icon="floppy-disk"
          disabled={full}
          tooltip={full ? 'Your library is full.' : 'Save it to your library.'}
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
