/**
 * Two pictures either side of a divider. They stand on one floor at one scale, as taller hair or a
 * taur's body can make one larger than the other.
 */
export declare function Comparison({ before, after }: {
    before?: string;
    after: string;
}): import("react").JSX.Element;
