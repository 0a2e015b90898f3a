import { type Colors } from '../editor/Swatches.js';
import type { PartProps } from './sitting.js';
export declare function colorsOf({ sitting: { link }, data }: PartProps): Colors;
type ColorProps = {
    label: string;
    color: string | undefined;
    disabled?: boolean;
    onClick(): void;
};
/** Shows a colour, and asks the game for its picker. */
export declare function ColorButton({ color, ...props }: ColorProps): import("react").JSX.Element;
export declare function Colours({ sitting, data, colors }: PartProps & {
    colors: Colors;
}): import("react").JSX.Element;
export {};
