/** What passes between this page and `src/bin/graffiti/serve/body/`. */

export const DIRS = ['2', '4', '1', '8'] as const;
export type Dir = (typeof DIRS)[number];

export type Target = 'hair' | 'facial_hair' | 'markings';

export const SLOTS = [1, 2, 3];

export type Outfit = Record<'taur' | 'dipped' | 'glow' | 'jacket' | 'mirror', boolean>;

/** Each picture is a PNG data URL. `glow` has only the pixels of `paint` that glow. */
export type Look = Outfit & {
  account: string;
  /** The character that is selected in character setup, and the one that the body was built from. */
  slot: number;
  spawnSlot: number | null;
  pictures: Record<'paint' | 'glow', Record<Dir, string>>;
};

/** With no handle, it is the scissors that ask. The text is not HTML. */
export type Ask = {
  type: 'ask';
  handle: number | null;
  question: string;
  choices: string[];
  deciseconds?: number;
};

export type BodyMessage = ({ type: 'look' } & Look) | { type: 'icons'; css: string };

export type BodyCommand =
  | { type: 'open_setup'; target: Target }
  | { type: 'build'; taur: boolean; dipped: boolean; glow: boolean }
  | { type: 'select' | 'spawn'; slot: number }
  | { type: 'equip'; jacket: boolean; mirror: boolean }
  | { type: 'resume'; tattoo: boolean }
  | { type: 'answered'; handle: number | null; choice: string | null };
