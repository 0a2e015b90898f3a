import type { ReactNode } from 'react';
import { Icon } from 'tgui-core/components';
import type { LayerInfo } from '../generated/wire.js';
import { Tabs } from '../ui/index.js';
import type { EditorController } from './EditorController.js';
import { ToolButton } from './ToolButton.js';

type Props = {
  controller: EditorController;
  /** What a layer's tab shows. `name` is plain text. */
  describe(layer: LayerInfo): { name: string; glows: boolean; mark?: ReactNode };
  /** The button that adds a layer, or false if there is no room for one. */
  add: false | { label: string; hint?: string; onClick(): void };
  children?: ReactNode;
};

export function LayerTabs({ controller, describe, add, children }: Props) {
  const { layers, painted } = controller.client.state;
  const tabs = layers.map((layer) => {
    const { name, glows, mark } = describe(layer);
    const marks = (glows || mark) && (
      <>
        {mark} {glows && <Icon name="lightbulb" color="average" />}
      </>
    );
    const icon = painted.includes(layer.id) ? 'circle' : 'circle-o';
    return { id: layer.id, label: name, icon, marks };
  });
  const select = (id: string) => controller.selectLayer(id);
  return (
    <div className="PaintEditor__row PaintLayers">
      <Tabs label="Layers" tabs={tabs} selected={controller.layer.id} onSelect={select} />
      {add && <ToolButton {...add} icon="plus" color="transparent" />}
      {children}
    </div>
  );
}
