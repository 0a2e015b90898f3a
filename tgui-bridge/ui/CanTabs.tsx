import { type Tab, Tabs } from './Tabs.js';

export type CanTab = 'stencils' | 'graffiti' | 'editor';

const TABS: Tab<CanTab>[] = [
  { id: 'stencils', label: 'Stencils', icon: 'shapes' },
  { id: 'graffiti', label: 'Custom Graffiti', icon: 'spray-can' },
  { id: 'editor', label: 'Editor', icon: 'paintbrush' },
];

type Props = {
  selected: CanTab;
  onSelect(tab: Exclude<CanTab, 'editor'>): void;
};

/** The tabs at the top of a can's windows. The Editor tab shows only in the editor. */
export function CanTabs({ selected, onSelect }: Props) {
  return (
    <Tabs
      label="Spray can"
      tabs={TABS.filter(({ id }) => id !== 'editor' || id === selected)}
      selected={selected}
      onSelect={(id) => id !== 'editor' && onSelect(id)}
    />
  );
}
