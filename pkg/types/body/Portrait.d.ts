/** What an unlit room needs. The glow is red where it blooms, and green where it does not. */
export type Darkness = {
    glow: string | null | undefined;
    bloom: number;
};
type Props = {
    label: string;
    src: string | null | undefined;
    tile: string | undefined;
    dark?: Darkness;
};
/** The game's picture of the character, at the largest whole zoom that fits. */
export declare function Portrait({ label, src, tile, dark }: Props): import("react").JSX.Element;
export {};
