/** Before and after, either side of a divider. Their sizes can differ, so they share one scale. */
export declare function Comparison({ before, after }: {
    before?: string;
    after: string;
}): import("react").JSX.Element;
