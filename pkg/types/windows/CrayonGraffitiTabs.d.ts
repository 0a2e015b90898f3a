import type { ReactNode } from 'react';
import type { CanData, CanStaticData } from '../generated/wire.js';
import { type Versioned, type WindowProps } from '../ui/index.js';
type Fields = CanData & CanStaticData;
/**
 * What the server sends a spray can's window. Names and descriptions are HTML-escaped. `graffiti`
 * is missing on crayons, and on cans that take no graffiti.
 */
export type CrayonGraffitiData = {
    [Key in keyof Fields]?: Fields[Key] | null;
} & Versioned;
type Props = WindowProps<CrayonGraffitiData> & {
    /** The game's own stencil page. It shows under Stencils, and alone if there is no graffiti. */
    children?: ReactNode;
};
/** The contents of the Crayon window, 600 by 600. */
export declare function CrayonGraffitiTabs(props: Props): ReactNode;
export {};
