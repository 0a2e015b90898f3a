import { useLayoutEffect, useRef, useState } from 'react';
import { classes } from 'tgui-core/react';
import { canvasWidth, type DrawableArt, drawArt } from '../drawArt.js';
import { GRAFFITI_HEIGHT } from '../generated/wire.js';

type Props = {
  art: DrawableArt | null | undefined;
  /** Without a label, the thumbnail is hidden from screen readers. */
  label?: string;
  /** Screen pixels per pixel of the art. */
  scale?: number;
  className?: string;
};

/** Shows an art, and redraws only when the art changes. A damaged or missing art shows as stripes. */
export function Thumbnail({ art, label, scale = 2, className }: Props) {
  const { w = 0, pal = '', grid = '' } = art ?? {};
  const canvas = useRef<HTMLCanvasElement>(null);
  const [damaged, setDamaged] = useState(false);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context) setDamaged(!drawArt(context, { w, pal, grid }));
  }, [w, pal, grid]);
  const width = canvasWidth(w);
  return (
    <canvas
      ref={canvas}
      className={classes(['Graffiti-art', damaged && 'Graffiti-art--damaged', className])}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
      title={damaged ? 'This picture is damaged.' : undefined}
      width={width}
      height={GRAFFITI_HEIGHT}
      style={{ width: width * scale, height: GRAFFITI_HEIGHT * scale }}
    />
  );
}
