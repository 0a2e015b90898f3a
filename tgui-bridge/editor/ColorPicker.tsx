import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { clamp01 } from 'tgui-core/math';
import { shownColor } from '../shown.js';
import type { BrushColor } from './BrushColor.js';
import { CommitInput } from './CommitInput.js';
import { type Hsva, MIN_OPACITY, readHex, toColor, toHsva } from './color.js';
import { useSignal } from './signal.js';
import { ARROWS, type RelativePoint, usePointer } from './usePointer.js';

type Props = {
  brush: BrushColor;
  /** When set, the controls still move but the brush does not follow them. */
  detached?: boolean;
};

/** Milliseconds to wait after a key before sending, so that a held arrow key costs one act. */
const KEY_PAUSE = 300;

const percent = (fraction: number) => `${Math.round(fraction * 100)}%`;

export function ColorPicker({ brush, detached }: Props) {
  const version = useSignal(brush.changed);
  // A grey's hex code has no hue, so the controls keep their own values until the brush changes.
  const [own, setOwn] = useState(() => ({ hsva: toHsva(brush.color), version }));
  const isOwn = own.version === version || toColor(own.hsva) === brush.color;
  const hsva = isOwn ? own.hsva : toHsva(brush.color, own.hsva.hue);
  const color = toColor(hsva);
  const solid = color.slice(0, 7);

  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const commit = () => {
    clearTimeout(timer.current);
    brush.commit();
  };
  const commitSoon = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(commit, KEY_PAUSE);
  };
  const change = (part: Partial<Hsva>) => {
    const next = { ...hsva, ...part };
    if (!detached) brush.mix(toColor(next));
    setOwn({ hsva: next, version: brush.changed.version() });
  };

  const point = ([x, y]: RelativePoint) =>
    change({ saturation: clamp01(x), value: clamp01(1 - y) });
  const pad = usePointer({
    down: point,
    drag: (samples) => point(samples[samples.length - 1]),
    up: commit,
    cancel: commit,
  });
  const nudge = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    point([hsva.saturation + step[0] / 50, 1 - hsva.value + step[1] / 50]);
    commitSoon();
  };
  const bar = { onPointerUp: commit, onKeyDown: commitSoon, onBlur: commit };

  return (
    <div className="PaintPicker">
      <div
        className="PaintPicker__pad"
        role="slider"
        tabIndex={0}
        aria-label="Saturation and brightness"
        aria-valuenow={Math.round(hsva.saturation * 100)}
        aria-valuetext={`Saturation ${percent(hsva.saturation)}, brightness ${percent(hsva.value)}`}
        style={{ backgroundColor: `hsl(${hsva.hue} 100% 50%)` }}
        onKeyDown={nudge}
        onBlur={commit}
        {...pad}
      >
        <div
          className="PaintPicker__spot"
          style={{ left: percent(hsva.saturation), bottom: percent(hsva.value), background: solid }}
        />
      </div>
      <input
        type="range"
        {...bar}
        className="PaintPicker__bar PaintPicker__bar--hue"
        aria-label="Hue"
        max={360}
        value={Math.round(hsva.hue)}
        onChange={(event) => change({ hue: Number(event.target.value) })}
      />
      <input
        type="range"
        {...bar}
        className="PaintPicker__bar PaintPicker__bar--alpha"
        aria-label="Opacity"
        aria-valuetext={percent(hsva.opacity)}
        min={MIN_OPACITY * 100}
        max={100}
        value={Math.round(hsva.opacity * 100)}
        style={{ color: solid }}
        onChange={(event) => change({ opacity: Number(event.target.value) / 100 })}
      />
      <div className="PaintEditor__row">
        <span
          className="PaintPicker__sample PaintEditor__paint"
          style={{ color: shownColor(color) }}
        />
        <CommitInput
          label="Hex colour"
          monospace
          value={solid}
          onCommit={(text) => {
            const typed = readHex(text);
            if (!typed) return;
            change({ ...toHsva(typed, hsva.hue), opacity: hsva.opacity });
            commit();
          }}
        />
        <span className="Graffiti-quiet PaintEditor__end">Opacity {percent(hsva.opacity)}</span>
      </div>
    </div>
  );
}
