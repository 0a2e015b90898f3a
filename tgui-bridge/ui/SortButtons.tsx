import { Button } from './Button.js';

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
