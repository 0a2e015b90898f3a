/** What the server sends the mirror. */
import type { BooleanLike } from 'tgui-core/react';
import type { Dir } from '../generated/wire.js';
import type { Versioned } from '../ui/Protocol.js';

/** A PNG data URL for each view. With none, it arrives as `[]`. */
export type Pictures = Partial<Record<Dir, string | null>> | [];

export type CustomSpriteMirrorData = Versioned &
  Partial<{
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

/** The DM server sends a result no pictures, then or later. Any other's may be on their way. */
export function hasGlass({ mode, after, graffitiProtocol }: CustomSpriteMirrorData): boolean {
  const isFromLibrary = graffitiProtocol !== undefined;
  return mode !== 'result' || isFromLibrary || Object.values(after ?? []).some(Boolean);
}

/** The size for the `<Window>` around the mirror. */
export function customSpriteMirrorSize(data: CustomSpriteMirrorData) {
  return hasGlass(data) ? { width: 520, height: 640 } : { width: 420, height: 240 };
}

export function pictureOf(pictures: Pictures | null | undefined, view: Dir): string | undefined {
  return (Array.isArray(pictures) ? undefined : pictures?.[view]) || undefined;
}
