import type { PartProps } from './sitting.js';
/** A region that takes no base markings, such as a taur's body, has no panel. */
export declare function BaseMarkings({ sitting, data }: PartProps): "" | import("react").JSX.Element | null | undefined;
