import type { PartProps } from './sitting.js';
export declare function BaseHair({ sitting, data }: PartProps): import("react").JSX.Element;
/** Give it the region as its key, so that a choice under way cannot land on another. */
export declare function BaseMarkings({ sitting, data }: PartProps): import("react").JSX.Element | null;
