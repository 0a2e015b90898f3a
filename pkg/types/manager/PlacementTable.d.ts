import { type Act } from '../ui/index.js';
import type { Placement } from './details.js';
/** Gives each row a key that outlasts updates: its pid and tile, with a suffix if those repeat. */
export declare function keyRows(rows: Placement[]): Map<string, Placement>;
type Props = {
    rows: Map<string, Placement>;
    /** The `pid` of each selected piece. */
    selected: string[];
    onSelect(pids: string[]): void;
    onView(key: string): void;
    onSearch(ckey: string): void;
    act: Act;
};
export declare function PlacementTable({ rows, selected, onSelect, onView, onSearch, act }: Props): import("react").JSX.Element;
export {};
