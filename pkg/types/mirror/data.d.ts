/** A mirror's data: the server's generated types, and the pictures that the host adds. */
import type { Dir, MirrorData, MirrorStaticData } from '../generated/wire.js';
import type { Versioned } from '../ui/index.js';
/** A PNG data URL for each view. An empty object arrives as `[]`. */
type Pictures = Partial<Record<Dir, string | null>> | [];
export type CustomSpriteMirrorData = Versioned & Partial<MirrorStaticData & MirrorData & {
    before: Pictures | null;
    after: Pictures | null;
}>;
/** Whether the mirror has pictures, or will. Only a result from the DM version never has any. */
export declare function hasGlass({ mode, after, graffitiProtocol }: CustomSpriteMirrorData): boolean;
/** The size for the `<Window>` around the mirror. */
export declare function customSpriteMirrorSize(data: CustomSpriteMirrorData): {
    width: number;
    height: number;
};
export declare function pictureOf(pictures: Pictures | null | undefined, view: Dir): string | undefined;
export {};
