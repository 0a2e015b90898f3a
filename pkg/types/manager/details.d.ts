import type { Act } from '../ui/window.js';
import type { Placement } from './data.js';
type Props = {
    row: Placement;
};
export declare function State({ row }: Props): import("react").JSX.Element;
export declare function Place({ row }: Props): import("react").JSX.Element;
export declare function placedAt({ at }: Placement): string;
export declare function Actions({ pid, act }: {
    pid: string;
    act: Act;
}): import("react").JSX.Element;
export {};
