import type { Act } from '../ui/window.js';
import type { Brush } from './brush.js';
export type Colors = {
    /** Offered to everyone. Left out if empty. */
    defaults: string[];
    /** The picture's own colours and the latest picks. */
    palette: string[];
    /** The account's saved swatches. */
    custom: string[];
    /** What each of those paints, when that is not itself. */
    blended?: string[];
    mostCustom: number;
    /** When set, only these can be painted. */
    only?: string[];
};
/** Steps the brush through Palette and the Custom colours that can be painted, wrapping round. */
export declare function cycleColor(brush: Brush, colors: Colors, step: 1 | -1): void;
export declare function Swatches({ brush, colors, send }: {
    brush: Brush;
    colors: Colors;
    send: Act;
}): import("react").JSX.Element;
