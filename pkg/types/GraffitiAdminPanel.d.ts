import type { GraffitiAdminData as ManagerData } from './manager/data.js';
import { type Versioned } from './ui/Protocol.js';
import type { WindowProps } from './ui/window.js';
export type GraffitiAdminData = ManagerData & Versioned;
/** The contents of the Graffiti Manager, 900 by 700. */
export declare function GraffitiAdminPanel(props: WindowProps<GraffitiAdminData>): import("react").JSX.Element;
