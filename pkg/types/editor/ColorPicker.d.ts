import type { Brush } from './brush.js';
type Props = {
    brush: Brush;
    /** Mixes without changing the brush. */
    detached?: boolean;
};
export declare function ColorPicker({ brush, detached }: Props): import("react").JSX.Element;
export {};
