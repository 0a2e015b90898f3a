import type { Act } from '../ui/window.js';
import type { UnfinishedEntry } from './data.js';
type Props = {
    entry: UnfinishedEntry;
    armed: boolean;
    full: boolean;
    act: Act;
};
export declare function UnfinishedCard({ entry, armed, full, act }: Props): import("react").JSX.Element;
export {};
