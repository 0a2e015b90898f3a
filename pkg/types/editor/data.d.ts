import type { Versioned } from '../ui/Protocol.js';
/** What every editor's server sends. The workspace reads the picture. */
export type EditorData = Versioned & {
    editorData?: {
        serverSelectedColor: string;
    };
    /** From our server, in place of `editorData`. */
    editorPatch?: {
        brush: string;
        ending?: 1;
    } | null;
    customPalette?: string[];
    maxCustomColors: number;
    focusLayer?: string | null;
    saveRevision: number;
    saveError?: string | null;
    transferError?: string | null;
    transferNotice?: string | null;
    noticeRevision: number;
    strokeNotice?: string | null;
};
