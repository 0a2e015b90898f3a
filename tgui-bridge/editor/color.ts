/** Converts between the colour picker's values and hex codes. */
import { GRAFFITI_ALPHA_CEILING, GRAFFITI_ALPHA_FLOOR } from '../generated/wire.js';

/** Hue is in degrees, and the rest are 0 to 1. An `opacity` of 1 is the most that paint can have. */
export type Hsva = { hue: number; saturation: number; value: number; opacity: number };

export const MIN_OPACITY = GRAFFITI_ALPHA_FLOOR / GRAFFITI_ALPHA_CEILING;

const byte = (value: number) => Math.round(value).toString(16).padStart(2, '0');

export function isSameColor(one: string, other: string): boolean {
  return one.padEnd(9, 'f').toLowerCase() === other.padEnd(9, 'f').toLowerCase();
}

export function toColor({ hue, saturation, value, opacity }: Hsva): string {
  const channel = (offset: number) => {
    const sector = (offset + hue / 60) % 6;
    return byte(255 * value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1))));
  };
  const alpha = Math.round(GRAFFITI_ALPHA_CEILING * Math.max(opacity, MIN_OPACITY));
  return `#${[5, 3, 1].map(channel).join('')}${alpha < GRAFFITI_ALPHA_CEILING ? byte(alpha) : ''}`;
}

/** A grey has no hue of its own, so it takes `greyHue`. */
export function toHsva(color: string, greyHue = 0): Hsva {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map((at) =>
    Number.parseInt(color.padEnd(9, 'f').slice(at, at + 2), 16),
  );
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sector =
    most === red
      ? (green - blue) / range + 6
      : most === green
        ? (blue - red) / range + 2
        : (red - green) / range + 4;
  return {
    hue: range ? (sector % 6) * 60 : greyHue,
    saturation: most && range / most,
    value: most / 255,
    opacity: Math.min(1, alpha / GRAFFITI_ALPHA_CEILING),
  };
}

/** `#rrggbb` for three or six hex digits as someone types them; null for anything else. */
export function readHex(text: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : null;
}
