import type { ReactNode } from 'react';
import { Icon } from 'tgui-core/components';
import { Tabs } from '../ui/index.js';
import { ToolButton } from './ToolButton.js';

type Props = {
  /** Bottom first, with names as plain text. */
  layers: { id: string; name: string; glows: boolean; painted: boolean; mark?: ReactNode }[];
  selected: string;
  onSelect(id: string): void;
  /** The button that adds a layer, or false if there is no room for one. */
  add: false | { label: string; hint?: string; onClick(): void };
  /** Shown after the tabs. */
  children?: ReactNode;
};

export function LayerTabs({ layers, selected, onSelect, add, children }: Props) {
  const tabs = layers.map(({ id, name, glows, painted, mark }) => ({
    id,
    label: name,
    icon: painted ? 'circle' : 'circle-o',
    marks: (glows || mark) && (
      <>
        {mark} {glows && <Icon name="lightbulb" color="average" />}
      </>
    ),
  }));
  return (
    <div className="PaintEditor__row PaintLayers">
      <Tabs label="Layers" tabs={tabs} selected={selected} onSelect={onSelect} />
      {add && <ToolButton {...add} icon="plus" color="transparent" />}
      {children}
    </div>
  );
}
