/** Hue in degrees; the rest 0 to 1. `share` is the part of the most opaque paint that it has. */
export type Mix = {
    hue: number;
    saturation: number;
    value: number;
    share: number;
};
export declare const LEAST_SHARE: number;
export declare function isSameColor(one: string, other: string): boolean;
export declare function toColor({ hue, saturation, value, share }: Mix): string;
/** A grey has no hue of its own, so it takes `greyHue`. */
export declare function toMix(color: string, greyHue?: number): Mix;
/** `#rrggbb` for three or six hex digits as someone types them; null for anything else. */
export declare function readHex(text: string): string | null;
