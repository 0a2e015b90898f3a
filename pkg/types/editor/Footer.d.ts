import { type ReactNode } from 'react';
import type { Workspace } from '../workspace.js';
import type { EditorData } from './data.js';
import type { Link, Status } from './link.js';
type Props = {
    link: Link<Workspace>;
    data: EditorData;
    /** What flashes when a save is confirmed. */
    saved: string;
    /** The first with any text shows whenever nothing is flashing, and the server has no complaint. */
    standing: Status[];
    children?: ReactNode;
};
/** The footer: one line of status, the count of waiting edits, then `children`. */
export declare function Footer({ link, data, saved, standing, children }: Props): import("react").JSX.Element;
export {};
