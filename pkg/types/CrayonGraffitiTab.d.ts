import type { ReactNode } from 'react';
import type { CrayonGraffitiData as CanData } from './can/data.js';
import { type Versioned } from './ui/Protocol.js';
import type { WindowProps } from './ui/window.js';
export type CrayonGraffitiData = CanData & Versioned;
type Props = WindowProps<CrayonGraffitiData> & {
    /** The game's own stencil page. It shows under Stencils, and alone if there is no graffiti. */
    children?: ReactNode;
};
/** The contents of the Crayon window, 600 by 600. */
export declare function CrayonGraffitiTabs(props: Props): ReactNode;
export {};
