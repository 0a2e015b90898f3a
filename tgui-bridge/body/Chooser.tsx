import { useEffect, useRef, useState } from 'react';
import { classes } from 'tgui-core/react';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Empty } from '../ui/parts.js';
import { TextInput } from '../ui/TextInput.js';
import type { Box } from '../workspace.js';

type Props = {
  title: string;
  names: string[];
  /** Classes of the game's `preferences` sprite sheet. */
  icons: Partial<Record<string, string>> | null | undefined;
  /** The part of the icons' tile to show, for markings. They can be faint, so they are drawn thrice. */
  zoom?: Box | null;
  current: string | undefined;
  /** With the name, if one was chosen. */
  onClose(name?: string): void;
};

const LONGEST_SEARCH = 100;
/** So many fit in two rows. */
const SHORT_LIST = 14;

/** Pixels shown on each side of a zoomed box, as a marking can reach past its region. */
const MARGIN = 2;

function Sample({ icon, zoom }: { icon: string; zoom: Props['zoom'] }) {
  const [left, top, right, bottom] = zoom ?? [0, 0, TILE - 1, TILE - 1];
  const side = Math.max(right - left, bottom - top) + 1 + 2 * MARGIN;
  const scale = Math.max(2, Math.floor((2 * TILE) / side));
  const shift = (from: number, to: number) => (scale > 2 ? (TILE - 1 - from - to) / 2 : 0);
  const transform = `scale(${scale}) translate(${shift(left, right)}px, ${shift(top, bottom)}px)`;
  return (
    <span className="BodyChooser__icon">
      {(zoom === undefined ? [0] : [0, 1, 2]).map((coat) => (
        <span key={coat} className={classes(['preferences32x32', icon])} style={{ transform }} />
      ))}
    </span>
  );
}

/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export function Chooser({ title, names, icons, zoom, current, onClose }: Props) {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const found = names.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <Dialog title={title} className="BodyChooser" onClose={() => onClose()}>
      <div className="Graffiti-bar">
        <TextInput
          label="Search"
          value={search}
          limit={LONGEST_SEARCH}
          onChange={setSearch}
          onEnter={() => search && found[0] && onClose(found[0])}
        />
        <Button onClick={() => onClose()}>Cancel</Button>
      </div>
      <div className="BodyChooser__list" ref={list} data-long={names.length > SHORT_LIST}>
        {found.map((name) => (
          <button
            key={name}
            type="button"
            className="Graffiti-link BodyChooser__choice"
            aria-pressed={name === current}
            onClick={() => onClose(name)}
          >
            {icons?.[name] && <Sample icon={icons[name]} zoom={zoom} />}
            {name}
          </button>
        ))}
        {found.length === 0 && <Empty icon="magnifying-glass" title="Nothing has that name" />}
      </div>
    </Dialog>
  );
}
