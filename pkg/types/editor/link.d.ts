import type { Act } from '../ui/window.js';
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
type Linked = Pick<Workspace, 'receive' | 'send' | 'flush' | 'free' | 'state' | 'selection'>;
/** Nothing here throws, as an uncaught error would end the window. A failure becomes `notice`. */
export declare class Link<Sheet extends Linked> {
    private readonly workspace;
    private readonly act;
    /** Raised when anything below, or the picture, may have changed. */
    readonly changed: Signal;
    state: Sheet['state'];
    selection: Sheet['selection'];
    /** Whether a whole picture has come from the server. */
    isReady: boolean;
    /** Whether the server is about to close the window. Paint shown now could not be kept. */
    isEnding: boolean;
    /** Acts held back to stay under BYOND's limits. */
    waiting: number;
    /** Acts sent that no update has shown yet. */
    unconfirmed: number;
    notice: Flash;
    private timer;
    private isOpen;
    constructor(workspace: Sheet, act: Act);
    /** Runs `change`, sends what is due, and says whether the change was taken. */
    edit(change: (workspace: Sheet) => unknown): boolean;
    private change;
    /** Any act. It keeps its place behind the edits before it. */
    send(action: string, params?: object): boolean;
    /** What `look` gives, or undefined if it fails. */
    read<Result>(look: (workspace: Sheet) => Result): Result | undefined;
    receive(data: EditorUpdate): void;
    tell(text: string, tone?: Flash['tone']): void;
    /** With `closing`, everything that waits goes now, in as few acts as it can. */
    flush(closing?: boolean): void;
    /** Frees the workspace. Flush first. */
    close(): void;
}
export {};
