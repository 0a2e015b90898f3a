import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Dialog, Empty, TextInput } from '../ui/index.js';

export type Choice = {
  name: string;
  image?: ReactNode;
  hint?: string;
  /** Why the player cannot choose this, if so. */
  refusal?: string;
};

type Props = {
  title: string;
  /** An empty section is left out, along with its heading. */
  sections: { heading?: string; choices: Choice[] }[];
  current: string | undefined;
  buttons?: ReactNode;
  /** Called with the chosen name, or with nothing if the player cancelled. */
  onClose(name?: string): void;
};

const MAX_SEARCH_LENGTH = 100;
/** The number of choices that fit in two rows. */
const SHORT_LIST = 14;

/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export function Chooser({ title, sections, current, buttons, onClose }: Props) {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const matches = ({ name }: Choice) => name.toLowerCase().includes(search.trim().toLowerCase());
  const all = sections.flatMap(({ choices }) => choices);
  const first = all.find((choice) => matches(choice) && !choice.refusal);
  const button = ({ name, image, hint, refusal }: Choice) => (
    <button
      key={name}
      type="button"
      className="Graffiti-link BodyChooser__choice"
      title={hint}
      aria-label={name}
      aria-description={refusal ?? hint}
      aria-pressed={name === current}
      aria-disabled={Boolean(refusal)}
      onClick={() => refusal || onClose(name)}
    >
      {image}
      {name}
      {refusal && <small>{refusal}</small>}
    </button>
  );
  return (
    <Dialog title={title} className="BodyChooser" onClose={() => onClose()}>
      <div className="Graffiti-bar">
        <TextInput
          label="Search"
          value={search}
          limit={MAX_SEARCH_LENGTH}
          onChange={setSearch}
          onEnter={() => search && first && onClose(first.name)}
        />
        {buttons}
        <Button onClick={() => onClose()}>Cancel</Button>
      </div>
      <div className="BodyChooser__list" ref={list} data-long={all.length > SHORT_LIST}>
        {sections.map(({ heading, choices }, at) => {
          const found = choices.filter(matches);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a section keeps its place, and can gain a heading
            <Fragment key={at}>
              {heading && found.length > 0 && (
                <div className="BodyChooser__heading">{`${heading} (${found.length})`}</div>
              )}
              {found.map(button)}
            </Fragment>
          );
        })}
        {!all.some(matches) && <Empty icon="magnifying-glass" title="Nothing has that name" />}
      </div>
    </Dialog>
  );
}
