import { type ReactNode } from 'react';
import type { EditorData } from './EditorController.js';
import type { Status, WorkspaceClient } from './WorkspaceClient.js';
type Props = {
    client: WorkspaceClient;
    data: EditorData;
    /** The message to flash when the server confirms a save. */
    saved: string;
    /** Lasting messages, most important first. A flash or a problem from the server outranks them. */
    persistent: Status[];
    children?: ReactNode;
};
/** The footer: one line of status, the count of waiting edits, then `children`. */
export declare function Footer(props: Props): import("react").JSX.Element;
export {};
