/** Each player's mannequin, as the station last drew it. */
import { Store } from '../store.js';
import { DIRS, type Dir, type Look } from './wire.js';

type View = Record<'paint' | 'glow', HTMLImageElement>;

/** By account. */
export const looks = new Store<Record<string, (Look & { views: Record<Dir, View> }) | undefined>>(
  {},
);

const icons = new CSSStyleSheet();
document.adoptedStyleSheets.push(icons);

/** So that a look which is slow to decode cannot land on a newer one. */
let queue = Promise.resolve();

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await new Promise((resolve) => image.addEventListener('load', resolve));
  return image;
}

export function receiveLook(look: Look): void {
  const { paint, glow } = look.pictures;
  const view = async (dir: Dir) => [
    dir,
    { paint: await load(paint[dir]), glow: await load(glow[dir]) },
  ];
  queue = queue.then(async () => {
    const views = Object.fromEntries(await Promise.all(DIRS.map(view)));
    looks.set({ ...looks.value, [look.account]: { ...look, views } });
  });
}

/** The classes of the hairstyle and marking pickers, which the game sends as a sprite sheet. */
export function receiveIcons(css: string): void {
  icons.replaceSync(css);
}
