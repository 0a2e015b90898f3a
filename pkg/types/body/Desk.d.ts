import type { PartProps } from './sitting.js';
/** The editor's layout. The picture's state is the sitting's; only what is shown of it is kept here. */
export declare function Desk(props: PartProps): import("react").JSX.Element;
