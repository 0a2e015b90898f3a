/** Hue is in degrees, and the rest are 0 to 1. An `opacity` of 1 is the most that paint can have. */
export type Hsva = {
    hue: number;
    saturation: number;
    value: number;
    opacity: number;
};
export declare const MIN_OPACITY: number;
export declare function isSameColor(one: string, other: string): boolean;
export declare function toColor({ hue, saturation, value, opacity }: Hsva): string;
/** A grey has no hue of its own, so it takes `greyHue`. */
export declare function toHsva(color: string, greyHue?: number): Hsva;
/** `#rrggbb` for three or six hex digits as someone types them; null for anything else. */
export declare function readHex(text: string): string | null;
