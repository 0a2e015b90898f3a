import type { KeyboardEvent, ReactNode } from 'react';
import { Tabs as TguiTabs } from 'tgui-core/components';

export type Tab<Id> = {
  id: Id;
  label: string;
  icon?: string;
  /** Drawn after the label, and no part of the tab's name. */
  marks?: ReactNode;
  /** What the marks mean, for a screen reader. */
  description?: string;
};

type Props<Id> = {
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  fluid?: boolean;
  /** Not called for the tab that is already selected. */
  onSelect(id: Id): void;
};

/** The arrows, Home and End only move the focus, as choosing a tab may close the window. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const tabs = Array.from(event.currentTarget.parentElement?.children ?? []);
  const here = tabs.indexOf(event.currentTarget);
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: here - 1,
    ArrowRight: (here + 1) % tabs.length,
    Home: 0,
    End: -1,
  };
  const next = steps[event.key];
  if (next === undefined) return;
  event.preventDefault();
  (tabs.at(next) as HTMLElement).focus();
}

/** tgui's tabs answer only to the mouse. This adds roles and keyboard control. */
export function Tabs<Id extends string>({ label, tabs, selected, fluid, onSelect }: Props<Id>) {
  const list = { role: 'tablist', 'aria-label': label };
  return (
    <TguiTabs fluid={fluid} className="Graffiti-tabs" {...list}>
      {tabs.map(({ id, label, icon, marks, description }) => {
        const chosen = id === selected;
        const select = () => chosen || onSelect(id);
        const tab = {
          role: 'tab',
          'aria-label': label,
          'aria-description': description,
          'aria-selected': chosen,
          tabIndex: chosen ? 0 : -1,
          onKeyDown(event: KeyboardEvent<HTMLElement>) {
            if (event.key !== 'Enter' && event.key !== ' ') return moveFocus(event);
            event.preventDefault();
            select();
          },
        };
        return (
          <TguiTabs.Tab
            key={id}
            className="Graffiti-control"
            icon={icon}
            rightSlot={marks}
            selected={chosen}
            onClick={select}
            {...tab}
          >
            <span className="Graffiti-label">{label}</span>
          </TguiTabs.Tab>
        );
      })}
    </TguiTabs>
  );
}
