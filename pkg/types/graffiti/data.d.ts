import type { EditorData } from '../editor/EditorController.js';
import { type GraffitiOverview, type GraffitiStaticData, type PieceStatus } from '../generated/wire.js';
/** What the server sends a graffiti editor's window. The static data may not have arrived yet. */
export type GraffitiEditorData = EditorData & Partial<GraffitiStaticData> & {
    graffiti: GraffitiOverview<PieceStatus>;
};
/** The size for the `<Window>` around the editor. */
export declare function graffitiEditorSize({ graffiti }: Partial<Pick<GraffitiEditorData, 'graffiti'>>): {
    width: number;
    height: number;
};
