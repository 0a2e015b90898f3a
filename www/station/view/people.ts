/** The players' sprites. */
import type { Body } from '../wire.js';
import { box, type Pen, picture, stamp, TILE } from './pixels.js';

const FRONT = [
  '     kkkkkk     ',
  '    kcccccck    ',
  '   kccllcccdk   ',
  '   kcccccccdk   ',
  '   kddddddddk   ',
  '   khsssssshk   ',
  '   kskssssksk   ',
  '   ksssssssnk   ',
  '    kssnnsnk    ',
  '   kkknnnnkkk   ',
  '  kcclwkkwccdk  ',
  ' kccclwccwccddk ',
  ' kcdcccccccdcdk ',
  ' kcdcccccccdcdk ',
  ' kcdcddddddddkwk',
  ' kskcccccccdkmmk',
  ' kskddddddddksyk',
  '  kkppppppppksyk',
  '   kpppkkppqkkk ',
  '   kpppkkppqk   ',
  '   kppqkkppqk   ',
  '   kppqkkppqk   ',
  '  kwwwmkkwwwmk  ',
  '  kkkkkkkkkkkk  ',
];

const BACK = [
  ...FRONT.slice(0, 4),
  '   kdddkkdddk   ',
  '   khhhhhhhhk   ',
  '   khhhhhhhhk   ',
  '   knhhhhhhnk   ',
  '    kdddddddk   ',
  '   kkdccccdkk   ',
  '  kccldccdccdk  ',
  ' kccclcddcccddk ',
  ...FRONT.slice(12),
];

const SIDE = [
  '     kkkkkk     ',
  '    kcccccck    ',
  '   kccllcccck   ',
  '   kcccccccckkk ',
  '   kdddddddddddk',
  '   khhhssssskkk ',
  '   khhnsssksk   ',
  '   khhsssssssk  ',
  '    khnssssnk   ',
  '   kddknnnkk    ',
  '   kdcclcwk  kk ',
  '    kcclcck kwk ',
  '    kcdcccckmmk ',
  '    kcddcccssyk ',
  '    kccddddssyk ',
  '    kccccckkkk  ',
  '    kdddddk     ',
  '    kpppppk     ',
  '    kqppppk     ',
  '    kqppppk     ',
  '    kqppppk     ',
  '    kqppppkk    ',
  '    kmwwwwwwk   ',
  '    kkkkkkkkk   ',
];

/** A top in its light, plain and dark shades, then skin in two. */
const LOOKS = [
  ['#5fe0cf', '#22b3a6', '#157a7c', '#c98d62', '#a06a48'],
  ['#ffb066', '#f07f2e', '#b04f24', '#f0c39c', '#cf9874'],
  ['#d99cf5', '#a862d6', '#6f3d9e', '#8a5a3c', '#67402c'],
  ['#ff9aa2', '#e4505e', '#a22c44', '#e0aa7e', '#b9805a'],
];

const sprites = new Map<string, HTMLCanvasElement>();

export function spriteOf({ account, facing: [east, north] }: Body): HTMLCanvasElement {
  const look = [...account].reduce((sum, letter) => sum + letter.charCodeAt(0), 2) % LOOKS.length;
  const key = `${look} ${east} ${north}`;
  const draw = (pen: Pen) => {
    const [l, c, d, s, n] = LOOKS[look];
    const fixed = { k: '#12141f', h: '#3e2731', w: '#f4f4f8', m: '#a7afc0', y: '#fee761' };
    box(pen, '#00000040', 9, 28, 14, 3);
    if (east < 0) pen.setTransform(-1, 0, 0, 1, TILE, 0);
    const rows = east ? SIDE : north > 0 ? BACK : FRONT;
    stamp(pen, rows, { ...fixed, l, c, d, s, n, p: '#3a4466', q: '#262b44' }, 8, 6);
  };
  const sprite = sprites.get(key) ?? picture(draw);
  sprites.set(key, sprite);
  return sprite;
}
