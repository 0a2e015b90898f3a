import type { Act } from '../ui/window.js';
import type { Placement } from './data.js';
type Props = {
    row: Placement;
    rows: Placement[];
    onClose(): void;
    act: Act;
};
export declare function LargerView({ row, rows, onClose, act }: Props): import("react").JSX.Element;
export {};
