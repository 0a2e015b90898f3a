import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { shownColor } from '../shown.js';
import { cycle } from '../ui/index.js';
import type { BrushColor } from './BrushColor.js';
import { isSameColor } from './color.js';
import type { EditorController } from './EditorController.js';
import { useShortcuts } from './shortcuts.js';
import { useSignal } from './signal.js';
import { IconButton, ToolButton } from './ToolButton.js';
import { ARROWS } from './usePointer.js';
import { useWheel } from './useWheel.js';

export type Colors = {
  /** Colours that every player is offered. If there are none, their group is not shown. */
  defaults: string[];
  /** The colours already painted, and the latest picks. */
  palette: string[];
  /** The account's saved swatches. */
  custom: string[];
  /** The colour that each of `custom` paints, if a blend changes it. */
  blended?: string[];
  maxCustom: number;
  /** When set, no other colours can be painted. */
  only?: string[];
};

const has = (colors: string[], color: string) => colors.some((one) => isSameColor(one, color));

/** The colour that the Custom swatch `saved` paints. */
const paintOf = ({ custom, blended }: Colors, saved: string) =>
  blended?.[custom.indexOf(saved)] ?? saved;

function chooseCustom(brush: BrushColor, colors: Colors, saved: string): void {
  brush.choose(paintOf(colors, saved), 'selectCustomColor', { color: saved });
}

/** Steps the brush through Palette and the Custom colours that can be painted, wrapping round. */
export function cycleColor(brush: BrushColor, colors: Colors, step: 1 | -1): void {
  const { palette, custom, blended = custom, only } = colors;
  const usable = [...new Set([...palette, ...blended])].filter((one) => !only || has(only, one));
  const at = usable.findIndex((color) => isSameColor(color, brush.color));
  const next = cycle(usable, at, step);
  if (!next) return;
  if (has(palette, next)) brush.choose(next);
  else chooseCustom(brush, colors, custom[blended.indexOf(next)]);
}

/** Swatches in a row. Each group has one tab stop, and the arrow keys reach its other swatches. */
const COLUMNS = 12;

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROWS[event.key];
  const swatches = [...event.currentTarget.querySelectorAll<HTMLElement>('.PaintSwatch')];
  const at = swatches.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  swatches[at + step[0] + step[1] * COLUMNS]?.focus();
}

type Kind = 'Default' | 'Palette' | 'Custom';
type SwatchId = { kind: Kind; color: string };

type Props = { controller: EditorController; colors: Colors };

/** The Default, Palette and Custom swatches. A right-click on one opens its menu. */
export function Swatches({ controller: { brush, client }, colors }: Props) {
  const { defaults, palette, custom, maxCustom, only } = colors;
  useSignal(brush.changed);
  const wheel = useWheel((step) => cycleColor(brush, colors, step));
  const [menu, setMenu] = useState<SwatchId | null>(null);
  const hovered = useRef<string | null>(null);
  const hasRoom = custom.length < maxCustom;
  const hasUnusable = only && custom.some((color) => !has(only, paintOf(colors, color)));

  useShortcuts({
    '[': () => cycleColor(brush, colors, -1),
    ']': () => cycleColor(brush, colors, 1),
    Delete: () => {
      const color = hovered.current;
      if (color && custom.includes(color)) client.send('removePaletteColor', { color });
    },
  });

  // If the swatch that the brush was using has been edited, the brush takes its new colour.
  const before = useRef(colors);
  useEffect(() => {
    const { custom: old, blended = old } = before.current;
    const at = blended.indexOf(brush.color);
    before.current = colors;
    if (at >= 0 && custom.length === old.length && custom[at] !== old[at])
      chooseCustom(brush, colors, custom[at]);
  });

  const whyNotSaved = (color: string) => {
    if (has(custom, color.slice(0, 7))) return 'Custom has this colour already';
    if (!hasRoom) return 'Custom is full. Remove one of its colours first';
    return only && !has(only, color) ? 'There is no room to paint this colour' : undefined;
  };

  const group = (kind: Kind, list: string[], note: string) => {
    const paints = (kind === 'Custom' && colors.blended) || list;
    const chosen = paints.findIndex((color) => isSameColor(color, brush.color));
    return (
      <fieldset
        className="PaintSwatches__group"
        aria-label={`${kind} colours`}
        onKeyDown={moveFocus}
      >
        <div className="PaintEditor__row PaintSwatches__title">
          <b>{kind}</b>
          <span className="Graffiti-quiet PaintEditor__end">{note}</span>
        </div>
        {list.map((color, at) => {
          const paint = paints[at];
          const isUsable = !only || has(only, paint);
          const hover = (to: string | null) => () => {
            if (kind === 'Custom') hovered.current = to;
          };
          return (
            <div className="PaintSwatches__cell" key={color}>
              <button
                type="button"
                className="PaintSwatch PaintEditor__paint"
                aria-label={color}
                aria-pressed={isSameColor(paint, brush.color)}
                aria-disabled={!isUsable}
                tabIndex={at === Math.max(0, chosen) ? 0 : -1}
                style={{ color: shownColor(paint) }}
                onClick={() => {
                  if (!isUsable) return;
                  if (kind === 'Custom') chooseCustom(brush, colors, color);
                  else brush.choose(color);
                }}
                onContextMenu={(event) => {
                  event.preventDefault();
                  setMenu({ kind, color });
                }}
                onPointerEnter={hover(color)}
                onPointerLeave={hover(null)}
                onFocus={hover(color)}
                onBlur={hover(null)}
              />
              {menu?.kind === kind && menu.color === color && (
                <Menu
                  isCustom={kind === 'Custom'}
                  whyNotSaved={whyNotSaved(color)}
                  leftwards={at % COLUMNS >= COLUMNS / 2}
                  onClose={(action) => {
                    setMenu(null);
                    if (action) client.send(action, { color });
                  }}
                />
              )}
            </div>
          );
        })}
        {kind === 'Custom' && hasRoom && (
          <IconButton
            label="Add custom colour"
            icon="plus"
            onClick={() => client.send('addPaletteColor')}
          />
        )}
        {kind === 'Palette' && list.length === 0 && (
          <span className="Graffiti-quiet PaintSwatches__title">
            Colours you paint or mix collect here.
          </span>
        )}
      </fieldset>
    );
  };

  return (
    <div className="PaintSwatches" ref={wheel}>
      {defaults.length > 0 && group('Default', defaults, 'Right-click to save one')}
      {group('Palette', palette, 'Wheel, [ and ] step through')}
      {group(
        'Custom',
        custom,
        `${hasUnusable ? 'No room for the faded ones · ' : ''}${custom.length} / ${maxCustom}`,
      )}
    </div>
  );
}

type MenuProps = {
  isCustom: boolean;
  whyNotSaved: string | undefined;
  leftwards: boolean;
  onClose(action?: string): void;
};

/** A swatch's menu. It takes the focus, and closes when the focus leaves. */
function Menu({ isCustom, whyNotSaved, leftwards, onClose }: MenuProps) {
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => menu.current?.focus(), []);
  const close = (action?: string) => {
    menu.current?.parentElement?.querySelector<HTMLElement>('.PaintSwatch')?.focus();
    onClose(action);
  };
  return (
    <div
      className="PaintSwatches__menu"
      ref={menu}
      role="dialog"
      aria-label="Swatch"
      tabIndex={-1}
      style={leftwards ? { right: '100%' } : { left: '100%' }}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || onClose()
      }
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        close();
      }}
    >
      {isCustom ? (
        <>
          <ToolButton label="Edit" icon="pen" onClick={() => close('editPaletteColor')} />
          <ToolButton label="Remove" icon="trash" onClick={() => close('removePaletteColor')} />
        </>
      ) : (
        <ToolButton
          label="Save to Custom"
          icon="bookmark"
          hint={whyNotSaved}
          disabled={Boolean(whyNotSaved)}
          onClick={() => close('savePaletteColor')}
        />
      )}
    </div>
  );
}
