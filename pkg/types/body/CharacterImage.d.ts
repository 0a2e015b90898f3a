/**
 * For a preview with the lights off. `glow` is red where paint blooms, and green where it only
 * glows.
 */
type GlowLighting = {
    glow: string | null | undefined;
    bloom: number;
};
type Props = {
    label: string;
    src: string | null | undefined;
    backdrop: string | undefined;
    dark?: GlowLighting;
};
/** The game's picture of the character, at the largest whole zoom that fits. */
export declare function CharacterImage({ label, src, backdrop, dark }: Props): import("react").JSX.Element;
export {};
