import type { Status } from './link.js';
type Props = {
    /** Shown in place of the standing messages while it lasts. */
    flash: Status | null;
    /** Most important first. Those with no text do not apply. */
    standing: Status[];
};
/** One message. When several apply, it counts the others, and its tooltip lists them all. */
export declare function StatusLine({ flash, standing }: Props): import("react").JSX.Element;
export {};
