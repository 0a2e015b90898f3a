import { Button } from './Button.js';

type SortProps<Key extends string> = {
  /** Each order's label. */
  orders: Record<Key, string>;
  selected: NoInfer<Key> | undefined;
  onSelect(key: NoInfer<Key>): void;
};

export function SortButtons<Key extends string>({ orders, selected, onSelect }: SortProps<Key>) {
  return (
    <fieldset className="Graffiti-bar" aria-label="Sort by">
      <span className="Graffiti-quiet">Sort</span>
      {(Object.keys(orders) as Key[]).map((key) => (
        <Button key={key} pressed={key === selected} onClick={() => onSelect(key)}>
          {orders[key]}
        </Button>
      ))}
    </fieldset>
  );
}
