import { type Act } from '../ui/index.js';
import type { Placement } from './details.js';
type Props = {
    selection: Placement[];
    /** The search that the server last ran, as plain text. */
    search: string;
    act: Act;
};
/** The delete buttons. None asks twice, as the server asks Yes or No before every delete. */
export declare function DeletePanel({ selection, search, act }: Props): import("react").JSX.Element;
export {};
