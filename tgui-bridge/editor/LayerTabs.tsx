import type { ReactNode } from 'react';
import { Icon } from 'tgui-core/components';
import { Tabs } from '../ui/Tabs.js';

type Props = {
  /** Bottom first, with names as plain text. */
  layers: { id: string; name: string; glows: boolean; painted: boolean; mark?: ReactNode }[];
  selected: string;
  onSelect(id: string): void;
  /** Shown after the tabs. */
  children?: ReactNode;
};

export function LayerTabs({ layers, selected, onSelect, children }: Props) {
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
      {children}
    </div>
  );
}
