import type { EditorData } from '../editor/EditorController.js';
import {
  GRAFFITI_WIDE_WIDTH,
  type GraffitiOverview,
  type GraffitiStaticData,
  type PieceStatus,
} from '../generated/wire.js';

/** What the server sends a graffiti editor's window. The static data may not have arrived yet. */
export type GraffitiEditorData = EditorData &
  Partial<GraffitiStaticData> & { graffiti: GraffitiOverview<PieceStatus> };

/** The size for the `<Window>` around the editor. */
export function graffitiEditorSize({ graffiti }: Partial<Pick<GraffitiEditorData, 'graffiti'>>) {
  return { width: graffiti?.width === GRAFFITI_WIDE_WIDTH ? 1400 : 1100, height: 960 };
}
