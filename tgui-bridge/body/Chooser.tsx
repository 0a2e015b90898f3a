import { useEffect, useRef, useState } from 'react';
import { classes } from 'tgui-core/react';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { Empty } from '../ui/parts.js';
import { TextInput } from '../ui/TextInput.js';

type Props = {
  title: string;
  names: string[];
  /** Classes of the game's `preferences` sprite sheet. */
  icons: Partial<Record<string, string>> | null | undefined;
  current: string | undefined;
  /** With the name, if one was chosen. */
  onClose(name?: string): void;
};

const LONGEST_SEARCH = 100;
/** So many fit in two rows. */
const SHORT_LIST = 14;

/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export function Chooser({ title, names, icons, current, onClose }: Props) {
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
            {icons?.[name] && (
              <span className="BodyChooser__icon">
                <span className={classes(['preferences32x32', icons[name]])} />
              </span>
            )}
            {name}
          </button>
        ))}
        {found.length === 0 && <Empty icon="magnifying-glass" title="Nothing has that name" />}
      </div>
    </Dialog>
  );
}
