import type { BrushColor } from './BrushColor.js';
import type { EditorController } from './EditorController.js';
export type Colors = {
    /** Colours that every player is offered. If there are none, their group is not shown. */
    defaults: string[];
    /** The colours already painted, and the latest picks. */
    palette: string[];
    /** The account's saved swatches. */
    custom: string[];
    /** The colour that each of `custom` paints, if a blend changes it. */
    blended?: string[];
    maxCustom: number;
    /** When set, no other colours can be painted. */
    only?: string[];
};
/** Steps the brush through Palette and the Custom colours that can be painted, wrapping round. */
export declare function cycleColor(brush: BrushColor, colors: Colors, step: 1 | -1): void;
type Props = {
    controller: EditorController;
    colors: Colors;
};
/** The Default, Palette and Custom swatches. A right-click on one opens its menu. */
export declare function Swatches({ controller: { brush, client }, colors }: Props): import("react").JSX.Element;
export {};
