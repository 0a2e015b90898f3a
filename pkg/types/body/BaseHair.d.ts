import type { PartProps } from './sitting.js';
export declare function BaseHair({ sitting, data }: PartProps): import("react").JSX.Element;
