import { useState } from 'react';
import { Icon } from 'tgui-core/components';
import { createSearch } from 'tgui-core/string';
import type { CanState, LibraryListing, SavedListing } from '../generated/wire.js';
import { GRAFFITI_MAX_DESCRIPTION } from '../generated/wire.js';
import {
  type Act,
  Button,
  Empty,
  plainText,
  SortButtons,
  TextInput,
  useStable,
} from '../ui/index.js';
import { PieceRow } from './PieceRow.js';
import { UnfinishedCard } from './UnfinishedCard.js';

const ORDERS = { newest: 'Newest', name: 'Name' };

function byName(entries: SavedListing[]): SavedListing[] {
  const { compare } = new Intl.Collator(undefined, { sensitivity: 'base' });
  return entries.toSorted((one, other) => compare(plainText(one.name), plainText(other.name)));
}

type Props = { can: CanState; library: LibraryListing; act: Act };

export function LibraryPage({ can, library, act: latestAct }: Props) {
  const act = useStable(latestAct);
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<keyof typeof ORDERS>('newest');
  const [renaming, setRenaming] = useState<string | null>(null);
  const { entries, unfinished, count, cap } = library;
  if (renaming !== null && !entries.some(({ id }) => id === renaming)) setRenaming(null);

  const contains = createSearch(search, plainText);
  const matches = ({ name, description }: SavedListing) => contains(name) || contains(description);
  const full = count >= cap;
  return (
    <>
      <div className="Graffiti-bar GraffitiCan__start">
        <Button
          icon="plus"
          tooltip="Draw a piece now, to spray later."
          onClick={() => act('graffitiNew')}
        >
          New
        </Button>
        <Button
          icon="file-import"
          tooltip="Add a piece's file to your library."
          onClick={() => act('graffitiImport')}
        >
          Import
        </Button>
        <Button
          icon="pen-nib"
          tooltip="Draw straight onto a surface."
          pressed={can.armed === 'freehand'}
          onClick={() => act('graffitiFreehand')}
        >
          Freehand
        </Button>
      </div>
      {Boolean(can.hasEditor) && (
        <div className="Graffiti-panel Graffiti-quiet">
          <Icon name="circle-info" /> New and Edit close your open editor. Unsaved work goes to
          Unfinished.
        </div>
      )}
      {unfinished && (
        <UnfinishedCard entry={unfinished} armed={can.armed === 'unfinished'} {...{ full, act }} />
      )}
      <div className="Graffiti-panel Graffiti-bar Graffiti-listHeading">
        <TextInput
          label="Search pieces"
          value={search}
          limit={GRAFFITI_MAX_DESCRIPTION}
          onChange={setSearch}
          onEscape={() => setSearch('')}
        />
        <SortButtons orders={ORDERS} selected={order} onSelect={setOrder} />
        <b
          className={full ? 'GraffitiCan__warning' : 'Graffiti-quiet'}
          title="Pieces in your library"
        >
          {count} / {cap}
        </b>
      </div>
      <div className="Graffiti-scroll GraffitiCan__pieces">
        <ul aria-label="Saved pieces">
          {(order === 'name' ? byName(entries) : entries).map((entry) => (
            <PieceRow
              key={entry.id}
              entry={entry}
              hidden={!matches(entry)}
              armed={can.armed === entry.id}
              renaming={renaming === entry.id}
              setRenaming={setRenaming}
              act={act}
            />
          ))}
        </ul>
        {entries.length === 0 ? (
          <Empty icon="palette" title="No pieces yet">
            Draw one with New, or Import a file. Your pieces stay with your account.
          </Empty>
        ) : (
          !entries.some(matches) && <Empty icon="magnifying-glass" title="No piece matches" />
        )}
      </div>
    </>
  );
}
