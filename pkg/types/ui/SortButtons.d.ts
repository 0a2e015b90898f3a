type SortProps<Key extends string> = {
    /** Each order's label. */
    orders: Record<Key, string>;
    selected: NoInfer<Key> | undefined;
    onSelect(key: NoInfer<Key>): void;
};
export declare function SortButtons<Key extends string>({ orders, selected, onSelect }: SortProps<Key>): import("react").JSX.Element;
export {};
