import type { BrushColor } from './BrushColor.js';
type Props = {
    brush: BrushColor;
    /** When set, the controls still move but the brush does not follow them. */
    detached?: boolean;
};
export declare function ColorPicker({ brush, detached }: Props): import("react").JSX.Element;
export {};
