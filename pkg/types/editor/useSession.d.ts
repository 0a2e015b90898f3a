import type { Act } from '../ui/window.js';
export type Session = {
    /** Whether the server says which acts it has, so that the rest can be sent again. */
    readonly isAcknowledged: boolean;
    /** Puts all that is loose in line, and says whether the server has everything. */
    settle(): boolean;
    /** Tells the player why the window has not closed yet. */
    linger(): void;
    /** Sends everything now, as the window may be about to go. */
    finish(): void;
    /** Sends what is in line already, and frees it. */
    close(): void;
};
/** Keeps one session for as long as the window shows. It is null in the first render. */
export declare function useSession<Kept extends Session>(act: Act, open: (act: Act) => Kept): Kept | null;
