import type { Brush } from './brush.js';
type Props = {
    brush: Brush;
    /** Leaves out the alpha bar. */
    opaque?: boolean;
    /** Mixes without changing the brush. */
    detached?: boolean;
};
export declare function ColorPicker({ brush, opaque, detached }: Props): import("react").JSX.Element;
export {};
