import { Signal } from './signal.js';
import type { WorkspaceClient } from './WorkspaceClient.js';
/**
 * The brush's colour, kept in step with the server's.
 *
 * Each update repeats the server's colour without saying which pick it answers. Picks are therefore
 * listed until they are answered, so that a late answer does not undo a newer pick.
 */
export declare class BrushColor {
    private readonly client;
    readonly changed: Signal;
    color: string;
    private reported;
    private readonly unanswered;
    private hasUnsentMix;
    constructor(client: WorkspaceClient);
    /** Shows the picker's colour as it changes. The server hears nothing until `commit`. */
    mix(color: string): void;
    commit(): void;
    /** Picks a swatch's or the eyedropper's colour, in place of any mix that is still unsent. */
    choose(color: string, action?: string, params?: object): void;
    /** Takes the server's brush from an update. */
    report(color: string): void;
    /** Call when the server is to pick the colour, so that even a repeat of its last one is taken. */
    leaveToServer(): void;
    private show;
}
