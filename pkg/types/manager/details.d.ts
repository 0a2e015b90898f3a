/** A placement's details and buttons, which its table row and its dialog both show. */
import type { Row } from '../generated/wire.js';
import { type Act } from '../ui/index.js';
/** One tile of paint. The halves of a two-tile piece share a `pid`. */
export type Placement = Row;
type Props = {
    row: Placement;
};
export declare function State({ row }: Props): import("react").JSX.Element;
export declare function Location({ row }: Props): import("react").JSX.Element;
export declare function placedAt({ at }: Placement): string;
export declare function Actions({ pid, act }: {
    pid: string;
    act: Act;
}): import("react").JSX.Element;
export {};
