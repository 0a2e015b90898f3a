import type { Act } from '../ui/window.js';
import type { CanState, Library } from './data.js';
type Props = {
    can: CanState;
    library: Library;
    act: Act;
};
export declare function LibraryPage({ can, library, act: hostAct }: Props): import("react").JSX.Element;
export {};
