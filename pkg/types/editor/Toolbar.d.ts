/** The groups of a toolbar. An editor lays them out with its own. */
import type { ReactNode } from 'react';
import { type Outline } from '../generated/wire.js';
import type { Easel } from './easel.js';
export declare function Group({ label, children }: {
    label: string;
    children: ReactNode;
}): import("react").JSX.Element;
/** The tools that the server's `flags` allow. */
export declare function ToolButtons({ easel, flags }: {
    easel: Easel;
    flags: number;
}): import("react").JSX.Element;
type HistoryProps = {
    /** The name of the next step each way. */
    undo: string | null;
    redo: string | null;
    onTravel(command: 'undo' | 'redo'): void;
};
export declare function HistoryButtons({ undo, redo, onTravel }: HistoryProps): import("react").JSX.Element;
type OptionsProps = {
    easel: Easel;
    selection: Outline | null;
    /** Whether a copy can take more than the chosen layer. */
    canCopyAll: boolean;
};
/** The settings and commands of the tool in hand. */
export declare function ToolOptions({ easel, selection, canCopyAll }: OptionsProps): import("react").JSX.Element | null;
export {};
