import type { BooleanLike } from 'tgui-core/react';
import { GRAFFITI_WIDE_WIDTH, type GraffitiArt, type LayerInfo } from '../../generated/wire.js';

/** The editor's data, as far as the window reads it. The workspace reads the picture. */
export type GraffitiEditorData = {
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
  editorData?: { serverSelectedColor: string };
  /** From our server, in place of `editorData`. */
  editorPatch?: { brush: string } | null;
  drawBounds?: unknown;
  drawMask?: { 2?: string[] } | null;
  /** What lies under each tile, left first. */
  graffitiBackground?: (GraffitiArt | null)[] | null;
  defaultPalette?: string[];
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

/** The size for the `<Window>` around the editor. */
export function graffitiEditorSize({ graffiti }: Partial<Pick<GraffitiEditorData, 'graffiti'>>) {
  return { width: graffiti?.width === GRAFFITI_WIDE_WIDTH ? 1400 : 1100, height: 960 };
}
