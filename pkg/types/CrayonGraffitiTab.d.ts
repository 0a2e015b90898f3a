import type { ReactNode } from 'react';
import type { CrayonGraffitiData } from './can/data.js';
import type { WindowProps } from './ui/window.js';
export type { CrayonGraffitiData };
type Props = WindowProps<CrayonGraffitiData> & {
    /** The game's own stencil page. It shows under Stencils, and alone if there is no graffiti. */
    children?: ReactNode;
};
/** The contents of the Crayon window, 600 by 600. */
export declare function CrayonGraffitiTabs({ data, act, children }: Props): ReactNode;
