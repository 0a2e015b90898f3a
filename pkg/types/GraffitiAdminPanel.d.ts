import type { GraffitiAdminData } from './manager/data.js';
import type { WindowProps } from './ui/window.js';
export type { GraffitiAdminData };
/** The contents of the Graffiti Manager, 900 by 700. */
export declare function GraffitiAdminPanel({ data, act }: WindowProps<GraffitiAdminData>): import("react").JSX.Element;
