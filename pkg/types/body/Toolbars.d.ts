import type { BodyProps } from './BodyController.js';
/** The tabs for the four views, and the toggles for what the canvas shows. */
export declare function ViewBar({ controller, data }: BodyProps): import("react").JSX.Element;
export declare function CommandBar({ controller, data }: BodyProps): import("react").JSX.Element;
export declare function Emissive({ controller, data }: BodyProps): import("react").JSX.Element;
