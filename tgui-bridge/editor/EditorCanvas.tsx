import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { clamp } from 'tgui-core/math';
import { type Outline, GRAFFITI_WIDTH as TILE } from '../generated/wire.js';
import type { Point } from '../workspace.js';
import type { EditorController } from './EditorController.js';
import { type Colors, cycleColor } from './Swatches.js';
import { areaPath, boxPath, brushOutline, edgePath, gridPath, spanning } from './svgPaths.js';
import { hasBrush, TOOLS } from './tools.js';
import { usePixelFit } from './usePixelFit.js';
import { ARROWS, type RelativePoint, usePointer } from './usePointer.js';
import { useWheel } from './useWheel.js';

type Props = {
  controller: EditorController;
  /** Crops the view to these columns: the first, and the one after the last. */
  columns?: [number, number];
  /** Rows of `0` and `1`. The `0`s are shaded. */
  mask?: string[];
  /** Marks the edges of tiles even with the grid off. */
  tiled?: boolean;
  /** Why nothing can be drawn just now, in place of the controller's reason. */
  blocked?: string;
  /** The colours that the wheel steps through. */
  colors: Colors;
  /** Called with the pixel under the brush, which may be off the canvas. */
  onCursor?(point: Point | null): void;
  /** Drawn over the grid. */
  overlay?: ReactNode;
  /** The images to show, bottom first. Each is stretched over the canvas. */
  children: ReactNode;
};

function selectionPath({ rect, mask }: Outline): string {
  return mask ? edgePath(mask, [rect[0], rect[1]]) : boxPath(rect);
}

/** The area that the player draws on, by pointer or keyboard, with its grid and outlines. */
export function EditorCanvas(props: Props) {
  const { controller, colors, mask, blocked = controller.blockedReason } = props;
  const { tools, client } = controller;
  const { width, height } = client.state;
  const { tool, size, mirrorX, mirrorY, grid } = tools.settings;
  const [start, end] = props.columns ?? [0, width];
  const span = end - start;
  const [container, widthFraction] = usePixelFit(span, height);
  const canvas = useWheel((step) => cycleColor(controller.brush, colors, step));
  const brush = useRef<SVGGElement>(null);
  const marquee = useRef<SVGPathElement>(null);
  const readout = useRef<HTMLSpanElement>(null);
  const cursor = useRef<Point>([width >> 1, height >> 1]);

  useLayoutEffect(() => {
    const showMarquee = () => {
      const { gesture } = tools;
      const isBox = gesture?.kind === 'select' || gesture?.kind === 'subtract';
      marquee.current?.setAttribute('d', isBox ? boxPath(spanning(gesture.from, gesture.to)) : '');
    };
    showMarquee();
    return tools.moved.listen(showMarquee);
  });

  // A paste focuses the canvas, so that Enter places the paint and does not press a button.
  useLayoutEffect(() => tools.pasted.listen(() => canvas.current?.focus()), [tools, canvas]);

  const showCursor = (point: Point | null) => {
    if (point) cursor.current = point;
    const [x, y] = cursor.current;
    const isOn = point && x >= 0 && y >= 0 && x < width && y < height;
    brush.current?.setAttribute('transform', `translate(${x} ${y})`);
    brush.current?.setAttribute('visibility', point ? 'visible' : 'hidden');
    if (readout.current) readout.current.textContent = isOn ? `${x}, ${y}` : '';
    props.onCursor?.(point);
  };

  const toPixel = ([x, y]: RelativePoint): Point => [
    start + Math.floor(x * span),
    Math.floor(y * height),
  ];
  const pointer = usePointer({
    down(at, { button, shiftKey, altKey }) {
      if (!blocked)
        tools.press(toPixel(at), { secondary: button === 2, shift: shiftKey, alt: altKey });
    },
    drag: (samples) => tools.move(samples.map(toPixel)),
    up(at) {
      tools.move([toPixel(at)]);
      tools.release();
    },
    cancel: () => tools.cancel(),
    hover: (at) => showCursor(at && toPixel(at)),
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step && event.key !== ' ') return;
    event.preventDefault();
    const [[x, y], [dx, dy]] = [cursor.current, step ?? [0, 0]];
    showCursor([clamp(x + dx, start, end - 1), clamp(y + dy, 0, height - 1)]);
    if (step) tools.move([cursor.current]);
    else if (!event.repeat && !blocked && !tools.gesture) {
      tools.press(cursor.current, { secondary: event.ctrlKey, shift: event.shiftKey });
    }
  };

  const outline = brushOutline(hasBrush(tool) ? size : 1);
  const selected = client.selection ? selectionPath(client.selection) : '';
  return (
    <div className="PaintStage">
      <div className="PaintStage__area" ref={container}>
        <div
          className="PaintStage__canvas Graffiti-cover"
          ref={canvas}
          role="application"
          aria-label="Canvas"
          aria-description="The arrow keys move the brush, and Space presses it."
          aria-disabled={Boolean(blocked)}
          data-left={start || undefined}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keyboard
          tabIndex={0}
          style={{
            width: `${widthFraction * 100}%`,
            aspectRatio: `${span} / ${height}`,
            backgroundSize: `${400 / span}% ${400 / height}%`,
          }}
          onKeyDown={onKeyDown}
          onKeyUp={(event) => event.key === ' ' && tools.release()}
          onBlur={() => {
            tools.release();
            showCursor(null);
          }}
          {...pointer}
        >
          <div
            className="PaintStage__layers"
            style={{ left: `${(-100 * start) / span}%`, width: `${(100 * width) / span}%` }}
          >
            {props.children}
            <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
              {mask && <path className="PaintStage__shade" d={areaPath(mask, '0')} />}
              {grid && <path className="PaintStage__grid" d={gridPath(width, height, 1)} />}
              {(grid || props.tiled) && (
                <path
                  className="PaintStage__tiles"
                  d={gridPath(width, height, grid ? TILE / 4 : TILE)}
                />
              )}
              {hasBrush(tool) && (
                <path
                  className="PaintStage__axis"
                  d={`${mirrorX ? `M${width / 2} 0V${height}` : ''}${mirrorY ? `M0 ${height / 2}H${width}` : ''}`}
                />
              )}
              <path className="PaintStage__under" d={selected} />
              <path className="PaintStage__ants" d={selected} />
              <path className="PaintStage__marquee" ref={marquee} />
              <g ref={brush} visibility="hidden">
                <path className="PaintStage__under" d={outline} />
                <path className="PaintStage__brush" d={outline} />
              </g>
            </svg>
            {props.overlay}
          </div>
          {blocked && <div className="PaintStage__blocked">{blocked}</div>}
        </div>
      </div>
      <div className="PaintEditor__row Graffiti-quiet">
        {TOOLS[tool].hint}
        <span className="PaintStage__readout PaintEditor__end" ref={readout} aria-hidden="true" />
      </div>
    </div>
  );
}
