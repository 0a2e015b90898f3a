/**
 * Fits an image into a container at the largest whole number of screen pixels to each of its own.
 * Returns the container's ref, and the fraction of its width that the image should fill.
 */
export declare function usePixelFit(width: number, height: number): readonly [import("react").RefObject<HTMLDivElement | null>, number];
