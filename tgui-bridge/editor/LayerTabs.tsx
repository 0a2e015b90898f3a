import { Icon } from 'tgui-core/components';
import { Tabs } from '../ui/Tabs.js';
import { ToolButton } from './ToolButton.js';

type Props = {
  /** Bottom first, with names as plain text. */
  layers: { id: string; name: string; glows: boolean; painted: boolean }[];
  chosen: string;
  onChoose(id: string): void;
  /** Without this there is no button to add one. */
  onAdd?(): void;
};

export function LayerTabs({ layers, chosen, onChoose, onAdd }: Props) {
  const tabs = layers.map(({ id, name, glows, painted }) => ({
    id,
    label: name,
    icon: painted ? 'circle' : 'circle-o',
    marks: glows ? <Icon name="lightbulb" color="average" /> : undefined,
  }));
  return (
    <div className="PaintEditor__row PaintLayers">
      <Tabs label="Layers" tabs={tabs} selected={chosen} onSelect={onChoose} />
      {onAdd && (
        <ToolButton label="Add layer" icon="plus" color="transparent" worded onClick={onAdd} />
      )}
    </div>
  );
}
