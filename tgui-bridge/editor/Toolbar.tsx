/** The groups of buttons that both editors have in their toolbars. */
import type { ReactNode } from 'react';
import type { EditorController } from './EditorController.js';
import { IconButton } from './ToolButton.js';
import type { ToolController } from './ToolController.js';
import { TOOLS, type ToolSettings, toolsFor } from './tools.js';

export function Group({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className="PaintEditor__group" aria-label={label}>
      {children}
    </fieldset>
  );
}

/** The props of a button that switches a setting on and off. */
export function toggle(tools: ToolController, name: Exclude<keyof ToolSettings, 'tool' | 'size'>) {
  const pressed = tools.settings[name];
  return { pressed, onClick: () => tools.set({ [name]: !pressed }) };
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
  const step = (command: 'undo' | 'redo', label: string) => {
    const edit = controller.client.state[command];
    const hint = edit ? `${label}: ${edit}` : undefined;
    return { label, hint, disabled: !edit, onClick: () => controller.stepHistory(command) };
  };
  return (
    <Group label="History">
      <IconButton icon="reply" keys="Ctrl+Z" {...step('undo', 'Undo')} />
      <IconButton icon="share" keys="Ctrl+Y" {...step('redo', 'Redo')} />
    </Group>
  );
}
