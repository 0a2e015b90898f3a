/** Small pieces of layout that the windows have in common. */
import type { ReactNode } from 'react';
import { Icon } from 'tgui-core/components';
import { Button } from './Button.js';

type EmptyProps = { icon: string; title: string; children?: ReactNode };

/** Stands in for a list with nothing in it. */
export function Empty({ icon, title, children }: EmptyProps) {
  return (
    <div className="Graffiti-empty">
      <Icon name={icon} size={3} />
      <b>{title}</b>
      {children}
    </div>
  );
}

type SortProps<Key> = {
  orders: readonly (readonly [key: Key, label: string])[];
  selected: Key | undefined;
  onSelect(key: NoInfer<Key>): void;
};

export function SortButtons<Key extends string>({ orders, selected, onSelect }: SortProps<Key>) {
  return (
    <fieldset className="Graffiti-bar" aria-label="Sort by">
      <span className="Graffiti-quiet">Sort</span>
      {orders.map(([key, label]) => (
        <Button key={key} pressed={key === selected} onClick={() => onSelect(key)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
