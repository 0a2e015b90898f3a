import { type Colors } from '../editor/Swatches.js';
import type { PartProps } from './sitting.js';
export declare function colorsOf({ sitting: { link }, data }: PartProps): Colors;
type ColorProps = {
    label: string;
    /** The tooltip, where the label says too little. */
    hint?: string;
    color: string | undefined;
    disabled?: boolean;
    onClick(): void;
};
/** Shows a colour, and asks the game for its picker. */
export declare function ColorButton({ color, hint, ...props }: ColorProps): import("react").JSX.Element;
export declare function Colours({ sitting, data, colors }: PartProps & {
    colors: Colors;
}): import("react").JSX.Element;
export {};
