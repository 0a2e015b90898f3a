import { useState } from 'react';
import { MAX_SEARCH, type ManagerData } from '../generated/wire.js';
import { DeletePanel } from '../manager/DeletePanel.js';
import { PlacementDialog } from '../manager/PlacementDialog.js';
import { keyRows, PlacementTable } from '../manager/PlacementTable.js';
import {
  type Act,
  Button,
  counted,
  Empty,
  plainText,
  protocolNotice,
  SortButtons,
  TextInput,
  type Versioned,
  type WindowProps,
} from '../ui/index.js';

/** What the server sends the Graffiti Manager. Names and the search are HTML-escaped. */
export type GraffitiAdminData = Partial<ManagerData> & Versioned;

const ORDERS = { date: 'Date', ckey: 'Ckey', area: 'Area' };

/** The contents of the Graffiti Manager, 900 by 700. */
export function GraffitiAdminPanel(props: WindowProps<GraffitiAdminData>) {
  return protocolNotice(props.data) ?? <Manager {...props} />;
}

function Manager({ data, act }: WindowProps<GraffitiAdminData>) {
  const { rows = [], total = 0, page = 1, pageSize, sort, mapName } = data;
  const search = plainText(data.search);
  const pages = pageSize ? Math.max(1, Math.ceil(total / pageSize)) : 1;
  const keyed = keyRows(rows);

  const [typed, setTyped] = useState<string | null>(null);
  const [viewed, setViewed] = useState<string | null>(null);
  const [ticked, setTicked] = useState<string[]>([]);
  const selection = rows.filter(({ pid }) => ticked.includes(pid));
  const viewedRow = viewed === null ? undefined : keyed.get(viewed);
  // A row that has left the page must not be ticked or open if it comes back.
  const listed = ticked.filter((pid) => selection.some((row) => row.pid === pid));
  if (listed.length < ticked.length) setTicked(listed);
  if (viewed !== null && !viewedRow) setViewed(null);

  const query: Act = (action, params) => {
    setTicked([]);
    act(action, params);
  };
  const find = (text: string) => {
    setTyped(text);
    query('search', { text });
  };
  const text = typed ?? search;
  return (
    <div className="Graffiti-window GraffitiManager">
      <div className="Graffiti-panel Graffiti-bar">
        <TextInput
          label="Search by ckey or name"
          value={text}
          limit={MAX_SEARCH}
          onChange={setTyped}
          onEnter={() => find(text)}
          onEscape={() => setTyped(null)}
        />
        <Button icon="magnifying-glass" label="Search" onClick={() => find(text)} />
        <Button icon="xmark" label="Clear search" disabled={!search} onClick={() => find('')} />
        <SortButtons orders={ORDERS} selected={sort} onSelect={(key) => query('sort', { key })} />
        <Button icon="rotate" onClick={() => act('refresh')}>
          Refresh
        </Button>
      </div>
      <div className="Graffiti-panel Graffiti-bar Graffiti-listHeading GraffitiManager__heading">
        <b className="Graffiti-text">{mapName}</b>
        <output className="Graffiti-grow Graffiti-quiet Graffiti-text">
          {counted(total, 'placement')}
          {search && ` matching “${search}”`}
        </output>
        <Button
          icon="chevron-left"
          label="Previous page"
          disabled={page <= 1}
          onClick={() => query('page', { n: page - 1 })}
        />
        <span className="GraffitiManager__page">{`Page ${page} of ${pages}`}</span>
        <Button
          icon="chevron-right"
          label="Next page"
          disabled={page >= pages}
          onClick={() => query('page', { n: page + 1 })}
        />
      </div>
      {/* The key scrolls each new list back to its top. */}
      <div key={`${page} ${sort} ${search}`} className="Graffiti-scroll GraffitiManager__list">
        {rows.length > 0 ? (
          <PlacementTable
            rows={keyed}
            selected={listed}
            onSelect={setTicked}
            onView={setViewed}
            onSearch={find}
            act={act}
          />
        ) : !data.rows ? (
          <Empty icon="hourglass-half" title="Waiting for the list…" />
        ) : search ? (
          <Empty icon="magnifying-glass" title="No graffiti matches" />
        ) : (
          <Empty icon="broom" title="No graffiti on this map" />
        )}
      </div>
      <DeletePanel selection={selection} search={search} act={act} />
      {viewedRow && (
        <PlacementDialog row={viewedRow} rows={rows} onClose={() => setViewed(null)} act={act} />
      )}
    </div>
  );
}
