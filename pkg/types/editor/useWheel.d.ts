/** Makes the wheel call `onStep`, not scroll. React's `onWheel` is passive, so cannot do that. */
export declare function useWheel(onStep: (step: 1 | -1) => void): import("react").RefObject<HTMLDivElement | null>;
