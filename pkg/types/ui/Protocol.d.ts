/** What a window shows when it and the server's library speak different protocols. */
import type { ReactNode } from 'react';
/** Part of every window's static data. */
export type Versioned = {
    /** The library's protocol number. The game's own DM server sends none. */
    graffitiProtocol?: number | null;
};
type Props = {
    data: Versioned;
    /** Shown under the notice: whatever still works without the library. */
    fallback?: ReactNode;
    children: ReactNode;
};
/** Shows `children` unless the numbers differ, so that they never read data or send acts amiss. */
export declare function SameProtocol({ data, fallback, children }: Props): ReactNode;
export {};
