import type { Act } from '../ui/window.js';
import type { Placement } from './data.js';
/** Rows by an identity that outlasts updates: pid and tile, numbered where even those repeat. */
export declare function identified(rows: Placement[]): Map<string, Placement>;
type Props = {
    rows: Map<string, Placement>;
    /** Pids. */
    selected: string[];
    onSelect(pids: string[]): void;
    onView(key: string): void;
    onSearch(ckey: string): void;
    act: Act;
};
export declare function PlacementTable({ rows, selected, onSelect, onView, onSearch, act }: Props): import("react").JSX.Element;
export {};
