import type { ReactNode } from 'react';
/** Part of every window's static data. */
export type Versioned = {
    /** The native library's protocol number. The DM version's server sends none. */
    graffitiProtocol?: number | null;
};
/**
 * A notice to show in place of a window that speaks another protocol than the native library, as it
 * would misread data and send bad acts. `fallback` is whatever still works, shown under the notice.
 */
export declare function protocolNotice(data: Versioned, fallback?: ReactNode): import("react").JSX.Element | null;
