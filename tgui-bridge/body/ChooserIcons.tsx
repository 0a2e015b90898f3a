/** The icons in the choosers. Each is a CSS class of one of the game's sprite sheets. */
import { useEffect, useId, useRef, useState } from 'react';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import type { Box } from '../workspace.js';
import { isBlankCell } from './spriteCell.js';

/** The zoom at which a whole tile fills an icon's box. */
const MIN_SCALE = 2;
/** Pixels shown on each side of a zoomed box, as a marking can reach past its region. */
const MARGIN = 2;

/** A transform that fills the icon with `box`, or with the whole tile if `box` is nearly as large. */
function zoomTo(box: Box | null): string {
  const [left, top, right, bottom] = box ?? [0, 0, TILE - 1, TILE - 1];
  const side = Math.max(right - left, bottom - top) + 1 + 2 * MARGIN;
  const scale = Math.max(MIN_SCALE, Math.floor((MIN_SCALE * TILE) / side));
  const shift = (from: number, to: number) => (scale > MIN_SCALE ? (TILE - 1 - from - to) / 2 : 0);
  return `scale(${scale}) translate(${shift(left, right)}px, ${shift(top, bottom)}px)`;
}

export function HairIcon({ icon }: { icon: string }) {
  return (
    <span className="BodySample" aria-hidden="true">
      <span className={`preferences32x32 ${icon}`} style={{ transform: zoomTo(null) }} />
    </span>
  );
}

/** A filter that multiplies by `#rrggbb`, as BYOND colours an icon. */
function Tint({ id, color }: { id: string; color: string }) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => Number.parseInt(color.slice(at, at + 2), 16) / 255,
  );
  return (
    <svg className="BodyDefinitions" aria-hidden="true">
      <filter id={id} colorInterpolationFilters="sRGB">
        <feColorMatrix values={`${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`} />
      </filter>
    </svg>
  );
}

type MarkingProps = {
  /** The marking's CSS class. The game has already made faint markings stronger. */
  icon: string;
  /** The part of the tile to show. */
  zoom: Box | null;
  /** The `speciesIcon` of the body to show under it. */
  species: string | undefined;
  color: string | undefined;
};

/** A marking from the front, which is the only view that the game's sheet has. */
export function MarkingIcon({ icon, zoom, species, color }: MarkingProps) {
  const id = useId();
  const marking = useRef<HTMLSpanElement>(null);
  const [blankIcon, setBlankIcon] = useState<string>();
  useEffect(() => {
    if (marking.current) isBlankCell(marking.current).then((is) => is && setBlankIcon(icon));
  }, [icon]);
  const transform = zoomTo(zoom);
  return (
    <span className="BodySample">
      {species && <span className={`species_body32x32 ${species}-south`} style={{ transform }} />}
      {color && <Tint id={id} color={color} />}
      <span
        ref={marking}
        className={`preferences32x32 ${icon}`}
        style={{ transform, filter: color && `url("#${id}")` }}
      />
      {blankIcon === icon && <small>Back only</small>}
    </span>
  );
}
