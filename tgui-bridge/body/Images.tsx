/** Components that place the game's images, and clipped areas, on the canvas's pixel grid. */
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { classes } from 'tgui-core/react';
import { boxAround, opaqueRows, type Size } from '../editor/pixelRows.js';
import { putPixels } from '../editor/pixels.js';
import { areaPath } from '../editor/svgPaths.js';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';

export const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** A floor tile, repeated from the bottom left of an area `width` pixels wide. */
export function Backdrop({ src, width }: { src: string | undefined; width: number }) {
  if (!src) return null;
  const style = { backgroundImage: `url("${src}")`, backgroundSize: percent(TILE, width) };
  return <div className="BodyBackdrop Graffiti-cover" style={style} />;
}

type ImageProps = { src: string | null | undefined; size: Size; className?: string };

/** An image at the canvas's scale, centred on the canvas's bottom edge. */
export function BottomAlignedImage({ src, size, className }: ImageProps) {
  const [width, setWidth] = useState(size.width);
  if (!src) return null;
  return (
    <div className={classes(['BodyBottomAligned', className])}>
      <img
        src={src}
        alt=""
        style={{ width: percent(width, size.width) }}
        onLoad={({ currentTarget }) => setWidth(currentTarget.naturalWidth)}
      />
    </div>
  );
}

/** An icon cropped to its visible pixels, as BYOND pads every icon out to a tile. */
export function CroppedIcon({ src }: { src: string | null | undefined }) {
  if (!src) return null;
  const crop = ({ currentTarget: image }: SyntheticEvent<HTMLImageElement>) => {
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    const context = putPixels(document.createElement('canvas'), size);
    context?.drawImage(image, 0, 0);
    const box = boxAround(
      opaqueRows(size, context?.getImageData(0, 0, size.width, size.height).data),
    );
    if (!box) return;
    const [left, top, right, bottom] = box;
    image.style.setProperty(
      'object-view-box',
      `rect(${top}px ${right + 1}px ${bottom + 1}px ${left}px)`,
    );
  };
  return <img className="BodyChip" src={src} alt="" onLoad={crop} />;
}

type ClippedProps = {
  /** Only the pixels marked `1` show. If undefined, nothing is clipped. */
  rows: string[] | undefined;
  className?: string;
  children?: ReactNode;
};

/** A box clipped to a set of canvas pixels. Unlike an SVG fill, it keeps the screen's resolution. */
export function Clipped({ rows, className, children }: ClippedProps) {
  const id = useId();
  return (
    <div className={className} style={rows && { clipPath: `url("#${id}")` }}>
      {rows && (
        <svg className="BodyDefinitions" aria-hidden="true">
          <clipPath id={id} clipPathUnits="objectBoundingBox">
            <path
              transform={`scale(${1 / rows[0].length} ${1 / rows.length})`}
              d={areaPath(rows, '1')}
            />
          </clipPath>
        </svg>
      )}
      {children}
    </div>
  );
}
