import { type Act } from '../ui/index.js';
import type { Placement } from './details.js';
type Props = {
    row: Placement;
    rows: Placement[];
    onClose(): void;
    act: Act;
};
export declare function PlacementDialog({ row, rows, onClose, act }: Props): import("react").JSX.Element;
export {};
