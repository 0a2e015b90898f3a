/** A ref for the room, and the share of its width that gives each pixel whole screen pixels. */
export declare function useFit(width: number, height: number): readonly [import("react").RefObject<HTMLDivElement | null>, number];
