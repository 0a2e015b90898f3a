import type { BodyProps } from './BodyController.js';
export declare function RegionButtons({ controller, data }: BodyProps): import("react").JSX.Element;
/** Brackets and a fading tag for the selected region, and an outline for the one pointed at. */
export declare function RegionMarks({ controller, data }: BodyProps): import("react").JSX.Element;
