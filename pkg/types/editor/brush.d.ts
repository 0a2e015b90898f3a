import { Signal } from './signal.js';
/**
 * The brush's colour. The server repeats it in every update with nothing to say which pick it is
 * answering, so the picks under way are listed, and an old answer does not undo a newer one.
 */
export declare class Brush {
    private readonly send;
    readonly changed: Signal;
    color: string;
    private reported;
    private readonly unanswered;
    private isMixed;
    /** `send` makes the act, and says whether the colour can be painted. */
    constructor(send: (action: string, params: object) => boolean);
    /** The picker's colour as it changes. The server hears nothing until `commit`. */
    mix(color: string): void;
    commit(): void;
    /** A swatch or the eyedropper. It replaces a mix that has not been sent. */
    choose(color: string, action?: string, params?: object): void;
    /** Takes the server's brush from an update. */
    report(color: string): void;
    /** The server has been asked to choose, and may well choose what it last reported. */
    leaveToServer(): void;
    private show;
}
