/** The groups of a toolbar. An editor lays them out with its own. */
import type { ReactNode, SyntheticEvent } from 'react';
import { MAX_BRUSH, type Outline } from '../generated/wire.js';
import type { Easel } from './easel.js';
import { ToolButton } from './ToolButton.js';
import { hasBrush, TOOLS, toolsFor } from './tools.js';

export function Group({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className="PaintEditor__group" aria-label={label}>
      {children}
    </fieldset>
  );
}

/** The tools that the server's `flags` allow. */
export function ToolButtons({ easel, flags }: { easel: Easel; flags: number }) {
  return (
    <Group label="Tools">
      {toolsFor(flags).map((tool) => (
        <ToolButton
          key={tool}
          label={TOOLS[tool].label}
          icon={TOOLS[tool].icon}
          keys={TOOLS[tool].key}
          corner
          pressed={easel.settings.tool === tool}
          onClick={() => easel.set({ tool })}
        />
      ))}
    </Group>
  );
}

type HistoryProps = {
  /** The name of the next step each way. */
  undo: string | null;
  redo: string | null;
  onTravel(command: 'undo' | 'redo'): void;
};

export function HistoryButtons({ undo, redo, onTravel }: HistoryProps) {
  return (
    <Group label="History">
      <ToolButton
        label="Undo"
        hint={undo ? `Undo: ${undo}` : undefined}
        icon="reply"
        keys="Ctrl+Z"
        disabled={!undo}
        onClick={() => onTravel('undo')}
      />
      <ToolButton
        label="Redo"
        hint={redo ? `Redo: ${redo}` : undefined}
        icon="share"
        keys="Ctrl+Y"
        disabled={!redo}
        onClick={() => onTravel('redo')}
      />
    </Group>
  );
}

type OptionsProps = {
  easel: Easel;
  selection: Outline | null;
  /** Whether a copy can take more than the chosen layer. */
  canCopyAll: boolean;
};

/** After a click, Enter should place the selection, and not press the button again. */
function leaveEnterFree({ type, currentTarget }: SyntheticEvent): void {
  if (type === 'click' && currentTarget instanceof HTMLElement) currentTarget.blur();
}

/** The settings and commands of the tool in hand. */
export function ToolOptions({ easel, selection, canCopyAll }: OptionsProps) {
  const { tool, size } = easel.settings;
  const toggle = (name: 'filled' | 'mirrorX' | 'mirrorY') => ({
    pressed: easel.settings[name],
    onClick: () => easel.set({ [name]: !easel.settings[name] }),
  });
  if (hasBrush(tool)) {
    return (
      <Group label="Brush">
        <label className="PaintEditor__size">
          Size
          <input
            type="range"
            aria-label="Brush size"
            min={1}
            max={MAX_BRUSH}
            value={size}
            onChange={(event) => easel.set({ size: Number(event.target.value) })}
          />
          <b>{size}</b>
        </label>
        <span className="PaintEditor__note PaintEditor__caption">Mirror</span>
        <ToolButton label="Mirror left to right" icon="left-right" {...toggle('mirrorX')} />
        <ToolButton label="Mirror top to bottom" icon="up-down" {...toggle('mirrorY')} />
        {TOOLS[tool].filledShape && (
          <ToolButton label="Filled" icon="square" worded {...toggle('filled')} />
        )}
      </Group>
    );
  }
  if (tool !== 'select') return null;
  const turns = [
    ['counterClockwise', 'Turn counter-clockwise', 'arrow-rotate-left', 'Shift+R'],
    ['clockwise', 'Turn clockwise', 'arrow-rotate-right', 'R'],
    ['mirror', 'Mirror selection', 'left-right', 'Shift+H'],
  ] as const;
  return (
    <Group label="Selection">
      {turns.map(([turn, label, icon, keys]) => (
        <ToolButton
          key={turn}
          {...{ label, icon, keys }}
          corner
          disabled={!selection}
          onClick={(event) => {
            easel.turn(turn);
            leaveEnterFree(event);
          }}
        />
      ))}
      {canCopyAll && (
        <ToolButton
          label="Copy all"
          hint="Copy every layer, not just this one"
          icon="layer-group"
          pressed={easel.settings.copyAll}
          onClick={(event) => {
            easel.set({ copyAll: !easel.settings.copyAll });
            leaveEnterFree(event);
          }}
        />
      )}
      {Boolean(selection?.floating) && (
        <>
          <ToolButton
            label="Place"
            icon="check"
            keys="Enter"
            color="good"
            worded
            onClick={() => easel.land()}
          />
          <ToolButton
            label="Cancel"
            icon="xmark"
            keys="Esc"
            color="bad"
            worded
            onClick={() => easel.discard()}
          />
        </>
      )}
    </Group>
  );
}
