import type { BodyProps } from './BodyController.js';
export declare function BodyLayout(props: BodyProps): import("react").JSX.Element;
