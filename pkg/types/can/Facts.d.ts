import type { Entry } from './data.js';
/** The small print of a piece. */
export declare function Facts({ entry }: {
    entry: Entry;
}): import("react").JSX.Element;
