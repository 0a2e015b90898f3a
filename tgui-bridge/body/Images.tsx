/** Components that place the game's images, and clipped areas, on the canvas's pixel grid. */
import { type ReactNode, useId, useState } from 'react';
import { classes } from 'tgui-core/react';
import { boxAround, opaqueRows, type Size } from '../editor/pixelRows.js';
import { putPixels } from '../editor/pixels.js';
import { areaPath } from '../editor/svgPaths.js';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';

export const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** A floor tile, repeated from the bottom left of an area `width` pixels wide. */
export function Backdrop({ tile, width }: { tile: string | undefined; width: number }) {
  if (!tile) return null;
  const style = { backgroundImage: `url("${tile}")`, backgroundSize: percent(TILE, width) };
  return <div className="BodyBackdrop" style={style} />;
}

type StandingProps = { src: string | null | undefined; size: Size; className?: string };

/** An image at the canvas's scale, centred on the canvas's bottom edge. */
export function BottomAlignedImage({ src, size, className }: StandingProps) {
  const [width, setWidth] = useState(size.width);
  if (!src) return null;
  return (
    <div className={classes(['BodyStanding', className])}>
      <img
        src={src}
        alt=""
        style={{ width: percent(width, size.width) }}
        onLoad={({ currentTarget }) => setWidth(currentTarget.naturalWidth)}
      />
    </div>
  );
}

/** On a tall canvas, a line along the top of the body's own tile. */
export function TileTop({ height }: { height: number }) {
  if (height <= TILE) return null;
  return <div className="BodyTileTop" style={{ height: percent(height - TILE, height) }} />;
}

/** An icon cropped to its visible pixels, as BYOND pads every icon out to a tile. */
export function CroppedIcon({ src }: { src: string | null | undefined }) {
  if (!src) return null;
  const crop = (image: HTMLImageElement) => {
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = putPixels(document.createElement('canvas'), [width, height], () => {});
    context?.drawImage(image, 0, 0);
    const box = boxAround(
      opaqueRows({ width, height }, context?.getImageData(0, 0, width, height).data),
    );
    if (!box) return;
    const [left, top, right, bottom] = box;
    image.style.setProperty(
      'object-view-box',
      `rect(${top}px ${right + 1}px ${bottom + 1}px ${left}px)`,
    );
  };
  return (
    <img className="BodyChip" src={src} alt="" onLoad={(event) => crop(event.currentTarget)} />
  );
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
