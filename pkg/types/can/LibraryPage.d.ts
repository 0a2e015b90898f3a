import type { CanState, LibraryListing } from '../generated/wire.js';
import { type Act } from '../ui/index.js';
type Props = {
    can: CanState;
    library: LibraryListing;
    act: Act;
};
export declare function LibraryPage({ can, library, act: latestAct }: Props): import("react").JSX.Element;
export {};
