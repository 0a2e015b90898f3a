import type { UnfinishedListing } from '../generated/wire.js';
import { type Act } from '../ui/index.js';
type Props = {
    entry: UnfinishedListing;
    armed: boolean;
    full: boolean;
    act: Act;
};
export declare function UnfinishedCard({ entry, armed, full, act }: Props): import("react").JSX.Element;
export {};
