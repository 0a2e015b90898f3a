import { useId, useState } from 'react';
import { usePixelFit } from '../editor/usePixelFit.js';
import { GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import { pictureFitsMiddleHalf } from '../middleHalf.js';
import { Backdrop, percent } from './Images.js';

/**
 * For a preview with the lights off. `glow` is red where paint blooms, and green where it only
 * glows.
 */
type GlowLighting = { glow: string | null | undefined; bloom: number };

type Props = {
  label: string;
  src: string | null | undefined;
  backdrop: string | undefined;
  dark?: GlowLighting;
};

/** The light on each pixel, which CSS multiplies the character's image by. */
function Light({ glow, bloom }: GlowLighting) {
  const id = useId();
  const white = (red: number, green: number) =>
    `0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 ${red} ${green} 0 0 0`;
  const filter = (name: string, values: string) => (
    <filter id={id + name} colorInterpolationFilters="sRGB">
      <feColorMatrix values={values} />
      <feComposite in2="SourceAlpha" operator="in" />
    </filter>
  );
  return (
    <div className="BodyCharacter__light Graffiti-cover">
      <svg className="BodyDefinitions" aria-hidden="true">
        {filter('glow', white(1, 1))}
        {filter('bloom', white(1, 0))}
      </svg>
      {glow && <img src={glow} alt="" style={{ filter: `url("#${id}glow")` }} />}
      {glow && bloom > 0 && (
        <img src={glow} alt="" style={{ filter: `url("#${id}bloom") blur(${bloom * 2}cqw)` }} />
      )}
    </div>
  );
}

/** The game's picture of the character, at the largest whole zoom that fits. */
export function CharacterImage({ label, src, backdrop, dark }: Props) {
  const [{ width, height, isHalf }, setSize] = useState({
    width: TILE,
    height: TILE,
    isHalf: false,
  });
  const columns = isHalf ? width / 2 : width;
  const [container, widthFraction] = usePixelFit(columns, height);
  return (
    <div className="BodyCharacter" ref={container}>
      {src ? (
        <div
          className="BodyCharacter__frame Graffiti-cover"
          style={{ width: percent(widthFraction, 1), aspectRatio: `${columns} / ${height}` }}
        >
          <div className="BodyCharacter__picture Graffiti-cover" data-half={isHalf}>
            <Backdrop src={backdrop} width={width} />
            <img
              src={src}
              alt={label}
              onLoad={({ currentTarget: image }) =>
                setSize({
                  width: image.naturalWidth,
                  height: image.naturalHeight,
                  isHalf: pictureFitsMiddleHalf(image),
                })
              }
            />
            {dark && <Light {...dark} />}
          </div>
        </div>
      ) : (
        <span className="Graffiti-quiet">Drawing the preview…</span>
      )}
    </div>
  );
}
