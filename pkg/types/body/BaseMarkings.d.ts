import type { BodyProps } from './BodyController.js';
/** A region that takes no base markings, such as a taur's body, has no panel. */
export declare function BaseMarkings({ controller, data }: BodyProps): "" | import("react").JSX.Element | null | undefined;
