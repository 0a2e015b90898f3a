import type { ReactNode, SyntheticEvent } from 'react';
import { MAX_BRUSH } from '../generated/wire.js';
import type { EditorController } from './EditorController.js';
import { IconButton, ToolButton } from './ToolButton.js';
import { Group, toggle } from './Toolbar.js';
import { hasBrush, TOOLS } from './tools.js';

type Props = {
  controller: EditorController;
  /** Whether a copy can include the base look, as well as the layers. */
  canCopyBase?: boolean;
  children?: ReactNode;
};

/** The row above the canvas: the current tool's name and options, then `children`. */
export function ToolOptions({ children, ...props }: Props) {
  const { tool } = props.controller.tools.settings;
  return (
    <div className="PaintEditor__row PaintEditor__panel PaintEditor__options">
      <b>{TOOLS[tool].label}</b>
      {hasBrush(tool) && <BrushOptions {...props} />}
      {tool === 'select' && <SelectionOptions {...props} />}
      {children}
    </div>
  );
}

function BrushOptions({ controller: { tools } }: Props) {
  const { tool, size } = tools.settings;
  return (
    <Group label="Brush">
      <label className="PaintEditor__row Graffiti-quiet PaintEditor__size">
        Size
        <input
          type="range"
          aria-label="Brush size"
          min={1}
          max={MAX_BRUSH}
          value={size}
          onChange={(event) => tools.set({ size: Number(event.target.value) })}
        />
        <b>{size}</b>
      </label>
      <span className="Graffiti-quiet PaintEditor__caption">Mirror</span>
      <IconButton label="Mirror left to right" icon="left-right" {...toggle(tools, 'mirrorX')} />
      <IconButton label="Mirror top to bottom" icon="up-down" {...toggle(tools, 'mirrorY')} />
      {TOOLS[tool].filledShape && (
        <ToolButton label="Filled" icon="square" {...toggle(tools, 'filled')} />
      )}
    </Group>
  );
}

/** After a click, Enter should place the selection, and not press the button again. */
function blurAfterClick({ type, currentTarget }: SyntheticEvent): void {
  if (type === 'click' && currentTarget instanceof HTMLElement) currentTarget.blur();
}

function SelectionOptions({ controller: { client, tools }, canCopyBase }: Props) {
  const { selection } = client;
  const canCopyAll = client.state.layers.length > 1 || canCopyBase;
  const turns = [
    ['counterClockwise', 'Turn counter-clockwise', 'arrow-rotate-left', 'Shift+R'],
    ['clockwise', 'Turn clockwise', 'arrow-rotate-right', 'R'],
    ['mirror', 'Mirror selection', 'left-right', 'Shift+H'],
  ] as const;
  return (
    <Group label="Selection">
      {turns.map(([turn, label, icon, keys]) => (
        <IconButton
          key={turn}
          {...{ label, icon, keys }}
          showKeys
          disabled={!selection}
          onClick={(event) => {
            tools.turn(turn);
            blurAfterClick(event);
          }}
        />
      ))}
      {canCopyAll && (
        <IconButton
          label="Copy all"
          hint="Copy every layer, not just this one"
          icon="layer-group"
          pressed={tools.settings.copyAll}
          onClick={(event) => {
            tools.set({ copyAll: !tools.settings.copyAll });
            blurAfterClick(event);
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
            onClick={() => tools.commit()}
          />
          <ToolButton
            label="Cancel"
            icon="xmark"
            keys="Esc"
            color="bad"
            onClick={() => tools.discard()}
          />
        </>
      )}
    </Group>
  );
}
