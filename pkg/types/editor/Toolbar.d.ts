/** The groups of buttons that both editors have in their toolbars. */
import type { ReactNode } from 'react';
import type { EditorController } from './EditorController.js';
import type { ToolController } from './ToolController.js';
import { type ToolSettings } from './tools.js';
export declare function Group({ label, children }: {
    label: string;
    children: ReactNode;
}): import("react").JSX.Element;
/** The props of a button that switches a setting on and off. */
export declare function toggle(tools: ToolController, name: Exclude<keyof ToolSettings, 'tool' | 'size'>): {
    pressed: boolean;
    onClick: () => void;
};
type Props = {
    controller: EditorController;
};
/** A button for each tool that the server allows. */
export declare function ToolButtons({ controller: { client, tools } }: Props): import("react").JSX.Element;
export declare function HistoryButtons({ controller }: Props): import("react").JSX.Element;
export {};
