import { type CustomSpriteMirrorData } from './mirror/data.js';
import type { WindowProps } from './ui/window.js';
export type { CustomSpriteMirrorData };
/** The contents of the salon's mirror, 520 by 640. */
export declare function CustomSpriteMirror({ data, act }: WindowProps<CustomSpriteMirrorData>): import("react").JSX.Element;
