import type { BooleanLike } from 'tgui-core/react';
import { type GraffitiArt, type LayerInfo } from '../../generated/wire.js';
import type { EditorData } from '../data.js';
/** The editor's data, as far as the window reads it. The workspace reads the picture. */
export type GraffitiEditorData = EditorData & {
    graffiti: {
        kind: 'studio' | 'surface';
        width: number;
        layers: LayerInfo[];
        charges: number | null;
        canSave: BooleanLike;
        libraryCount: number;
        libraryCap: number;
        roundOnly: BooleanLike;
        pieceId: string | null;
        /** Set on a poster. */
        oneTile?: BooleanLike;
    };
    drawBounds?: unknown;
    drawMask?: {
        2?: string[];
    } | null;
    /** What lies under each tile, left first. */
    graffitiBackground?: (GraffitiArt | null)[] | null;
    defaultPalette?: string[];
};
/** The size for the `<Window>` around the editor. */
export declare function graffitiEditorSize({ graffiti }: Partial<Pick<GraffitiEditorData, 'graffiti'>>): {
    width: number;
    height: number;
};
