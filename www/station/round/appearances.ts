/** Each player's body, as the station last drew it. */
import type { LitPicture } from '../common/pixels.js';
import { Store } from '../common/store.js';
import type { AppearanceView, Dir } from '../common/wire.js';

/** Front, right, back and left, as BYOND numbers them. */
export const DIRS: Dir[] = ['2', '4', '1', '8'];

type Loaded = AppearanceView & { views: Record<Dir, LitPicture> };

/** By account. */
export const appearances = new Store<Record<string, Loaded | undefined>>({});

/** The CSS classes of the hairstyle and marking pickers, which the game sends as a sprite sheet. */
export const pickerIcons = new CSSStyleSheet();
document.adoptedStyleSheets.push(pickerIcons);

/** Pictures load in order, so that a slow one cannot replace a newer one. */
let queue = Promise.resolve();

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await new Promise((resolve) => image.addEventListener('load', resolve));
  return image;
}

export function receiveAppearance(appearance: AppearanceView): void {
  const { paint, glow } = appearance.pictures;
  const view = async (dir: Dir) => [
    dir,
    { paint: await load(paint[dir]), glow: await load(glow[dir]) },
  ];
  queue = queue.then(async () => {
    const views = Object.fromEntries(await Promise.all(DIRS.map(view)));
    appearances.set({ ...appearances.value, [appearance.account]: { ...appearance, views } });
  });
}
