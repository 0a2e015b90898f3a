import { type ButtonProps } from '../ui/index.js';
type Props = Pick<ButtonProps, 'icon' | 'color' | 'disabled' | 'pressed' | 'onClick'> & {
    label: string;
    /** The tooltip, where the label says too little. */
    hint?: string;
    /** The button's shortcut, named in the tooltip. */
    keys?: string;
    /** Also shows the shortcut in the button's corner. */
    showKeys?: boolean;
    /** Styles the button as one that destroys paint. */
    danger?: boolean;
};
/** An editor's button, with its label beside its icon. */
export declare const ToolButton: (props: Props) => import("react").JSX.Element;
/** An editor's button that shows only its icon. Its label is its tooltip and accessible name. */
export declare const IconButton: (props: Props) => import("react").JSX.Element;
export {};
