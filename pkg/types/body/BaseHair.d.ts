import type { BodyProps } from './BodyController.js';
export declare function BaseHair({ controller, data }: BodyProps): import("react").JSX.Element;
