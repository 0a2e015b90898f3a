/** What the server sends the mirror. */
import type { BooleanLike } from 'tgui-core/react';
import type { Dir } from '../generated/wire.js';
import type { Versioned } from '../ui/Protocol.js';
/** A PNG data URL for each view. With none, it arrives as `[]`. */
export type Pictures = Partial<Record<Dir, string | null>> | [];
export type CustomSpriteMirrorData = Versioned & Partial<{
    /** `result` follows work on oneself, which is already applied. */
    mode: 'approval' | 'result';
    /** What kind of work it is, such as `tattoo`. */
    label: string;
    /** The regions that a tattoo changes. */
    changes: string[] | null;
    artistName: string | null;
    restoration: BooleanLike;
    /** Names the exact design on show. */
    token: string | null;
    before: Pictures | null;
    after: Pictures | null;
    /** The share of the time that is left, 1 to 0. */
    timeout: number | null;
    canSave: BooleanLike;
    saveState: 'saved' | 'error' | null;
    saveMessage: string | null;
    messageError: BooleanLike;
    visibleView: Dir;
}>;
/** The game sends a result no pictures, then or later. An approval's may be on their way. */
export declare function hasGlass({ mode, after }: CustomSpriteMirrorData): boolean;
/** The size for the `<Window>` around the mirror. */
export declare function customSpriteMirrorSize(data: CustomSpriteMirrorData): {
    width: number;
    height: number;
};
export declare function pictureOf(pictures: Pictures | null | undefined, view: Dir): string | undefined;
