import { type ManagerData } from '../generated/wire.js';
import { type Versioned, type WindowProps } from '../ui/index.js';
/** What the server sends the Graffiti Manager. Names and the search are HTML-escaped. */
export type GraffitiAdminData = Partial<ManagerData> & Versioned;
/** The contents of the Graffiti Manager, 900 by 700. */
export declare function GraffitiAdminPanel(props: WindowProps<GraffitiAdminData>): import("react").JSX.Element;
