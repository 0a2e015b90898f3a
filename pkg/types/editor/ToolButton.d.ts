import { type ButtonProps } from '../ui/Button.js';
type Props = Pick<ButtonProps, 'icon' | 'color' | 'disabled' | 'pressed' | 'onClick'> & {
    label: string;
    /** The tooltip, where the label says too little. */
    hint?: string;
    /** Its shortcut, named in the tooltip. */
    keys?: string;
    /** Also shows the shortcut in its corner. */
    corner?: boolean;
    /** Shows the label beside the icon. */
    worded?: boolean;
    /** It takes paint away. */
    danger?: boolean;
};
export declare function ToolButton({ label, hint, keys, corner, worded, danger, ...props }: Props): import("react").JSX.Element;
export {};
