import type { Act } from '../ui/index.js';
import type { EditorUpdate, Workspace } from '../workspace.js';
import { Signal } from './signal.js';
export type Status = {
    text: string | null | undefined;
    tone?: 'good' | 'average' | 'bad';
};
/** A message that shows for a moment each time its revision changes. */
export type Flash = Status & {
    revision: number;
};
/**
 * Connects a window's workspace to the server: every edit, act and update passes through here.
 *
 * No method throws, as an uncaught error would crash the window. A failure becomes `notice`.
 */
export declare class WorkspaceClient {
    private readonly workspace;
    private readonly act;
    /** Emitted when any public field, or any pixel, may have changed. */
    readonly changed: Signal;
    state: Workspace['state'];
    selection: Workspace['selection'];
    /** Whether the server has sent all of the pixels yet. */
    isReady: boolean;
    /** Whether the server is about to close the window, and so would not keep new edits. */
    isClosing: boolean;
    /** How many acts are being held back to stay under BYOND's rate limits. */
    waiting: number;
    /** How many acts the server has yet to confirm, sent or not. */
    pending: number;
    notice: Flash;
    private timer;
    private isOpen;
    constructor(workspace: Workspace, act: Act);
    /** Runs `change` and sends the acts that are due. False if the change was refused. */
    edit(change: (workspace: Workspace) => unknown): boolean;
    private apply;
    /** Queues an act behind the edits made before it. False if the act was refused. */
    send(action: string, params?: object): boolean;
    /** Returns the result of `reader`, or undefined if it throws. */
    read<Result>(reader: (workspace: Workspace) => Result): Result | undefined;
    receive(data: EditorUpdate): void;
    notify(text: string, tone?: Flash['tone']): void;
    /** Sends the acts that are due. With `closing`, sends every waiting edit, in the fewest acts. */
    flush(closing?: boolean): void;
    /** Frees the workspace. Flush first. */
    dispose(): void;
}
