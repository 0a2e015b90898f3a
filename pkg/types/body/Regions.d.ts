import type { PartProps } from './sitting.js';
/** The pixels that `zone` owns in the view shown. */
export declare function regionRows({ sitting }: Pick<PartProps, 'sitting'>, zone: string | null): string[];
export declare function RegionButtons({ sitting, data }: PartProps): import("react").JSX.Element;
/** Brackets and a fading tag for the selected region, and an outline for the one pointed at. */
export declare function RegionMarks({ sitting, data }: PartProps): import("react").JSX.Element;
