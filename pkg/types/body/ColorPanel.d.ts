import { type Colors } from '../editor/Swatches.js';
import { type ButtonProps } from '../ui/index.js';
import type { BodyProps } from './BodyController.js';
export declare function colorsOf({ controller: { client }, data }: BodyProps): Colors;
type ColorProps = Pick<ButtonProps, 'label' | 'tooltip' | 'disabled' | 'onClick'> & {
    color?: string;
};
/** A button that shows a colour. Pressing it should ask the game to open its colour picker. */
export declare function ColorButton({ color, tooltip, ...props }: ColorProps): import("react").JSX.Element;
export declare function ColorPanel({ controller, data, colors }: BodyProps & {
    colors: Colors;
}): import("react").JSX.Element;
export {};
