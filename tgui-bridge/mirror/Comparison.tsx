import { type CSSProperties, useState } from 'react';
import { Icon } from 'tgui-core/components';
import { Button } from '../ui/index.js';

type Size = { width: number; height: number };
const TILE: Size = { width: 32, height: 32 };

/** Before and after, either side of a divider. Their sizes can differ, so they share one scale. */
export function Comparison({ before, after }: { before?: string; after: string }) {
  const [split, setSplit] = useState(50);
  const [sizes, setSizes] = useState({ Before: TILE, After: TILE });
  const divider = before ? split : 0;
  const picture = (side: 'Before' | 'After', source: string) => (
    <div
      className={`Graffiti-cover GraffitiMirror__side GraffitiMirror__side--${side.toLowerCase()}`}
    >
      <img
        alt={side}
        src={source}
        style={{ '--width': sizes[side].width } as CSSProperties}
        onLoad={({ currentTarget: { naturalWidth: width, naturalHeight: height } }) =>
          setSizes((known) => ({ ...known, [side]: { width, height } }))
        }
      />
    </div>
  );
  const layout = {
    '--split': `${divider}%`,
    '--columns': Math.max(sizes.Before.width, sizes.After.width),
    '--rows': Math.max(sizes.Before.height, sizes.After.height),
  };
  return (
    <div className="GraffitiMirror__glass" style={layout as CSSProperties}>
      {picture('After', after)}
      {before && (
        <>
          {picture('Before', before)}
          <input
            type="range"
            className="Graffiti-cover"
            aria-label="Before and after"
            aria-valuetext={`${split}% before`}
            value={split}
            onChange={(event) => setSplit(Number(event.target.value))}
          />
          <div className="GraffitiMirror__divider">
            <Icon name="left-right" />
          </div>
          <div className="GraffitiMirror__ends">
            <Button pressed={split === 100} onClick={() => setSplit(split === 100 ? 50 : 100)}>
              Before
            </Button>
            <Button pressed={split === 0} onClick={() => setSplit(split === 0 ? 50 : 0)}>
              After
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
