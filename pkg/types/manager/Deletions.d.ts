import type { Act } from '../ui/window.js';
import type { Placement } from './data.js';
type Props = {
    selection: Placement[];
    /** As the server last ran it, decoded. */
    search: string;
    act: Act;
};
/** Each takes one click, as the server asks Yes or No before every delete. */
export declare function Deletions({ selection, search, act }: Props): import("react").JSX.Element;
export {};
