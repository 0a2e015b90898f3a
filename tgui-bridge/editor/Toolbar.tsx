/** The groups of buttons that both editors have in their toolbars. */
import type { ReactNode } from 'react';
import type { EditorController } from './EditorController.js';
import { IconButton } from './ToolButton.js';
import { TOOLS, toolsFor } from './tools.js';

export function Group({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className="PaintEditor__group" aria-label={label}>
      {children}
    </fieldset>
  );
}

type Props = { controller: EditorController };

/** A button for each tool that the server allows. */
export function ToolButtons({ controller: { client, tools } }: Props) {
  return (
    <Group label="Tools">
      {toolsFor(client.state.tools).map((tool) => (
        <IconButton
          key={tool}
          label={TOOLS[tool].label}
          icon={TOOLS[tool].icon}
          keys={TOOLS[tool].key}
          showKeys
          pressed={tools.settings.tool === tool}
          onClick={() => tools.set({ tool })}
        />
      ))}
    </Group>
  );
}

export function HistoryButtons({ controller }: Props) {
  const { undo, redo } = controller.client.state;
  return (
    <Group label="History">
      <IconButton
        label="Undo"
        hint={undo ? `Undo: ${undo}` : undefined}
        icon="reply"
        keys="Ctrl+Z"
        disabled={!undo}
        onClick={() => controller.stepHistory('undo')}
      />
      <IconButton
        label="Redo"
        hint={redo ? `Redo: ${redo}` : undefined}
        icon="share"
        keys="Ctrl+Y"
        disabled={!redo}
        onClick={() => controller.stepHistory('redo')}
      />
    </Group>
  );
}
