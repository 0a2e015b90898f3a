import type { ReactNode } from 'react';
import type { EditorController } from './EditorController.js';
type Props = {
    controller: EditorController;
    /** Whether a copy can include the base look, as well as the layers. */
    canCopyBase?: boolean;
    children?: ReactNode;
};
/** The row above the canvas: the current tool's name and options, then `children`. */
export declare function ToolOptions({ children, ...props }: Props): import("react").JSX.Element;
export {};
