/** The outline of a brush at pixel (0, 0), traced once from a dab that the workspace makes. */
export declare function brushPath(size: number): string;
