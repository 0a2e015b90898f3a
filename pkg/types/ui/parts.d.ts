/** Small pieces of layout that the windows have in common. */
import type { ReactNode } from 'react';
type EmptyProps = {
    icon: string;
    title: string;
    children?: ReactNode;
};
/** Stands in for a list with nothing in it. */
export declare function Empty({ icon, title, children }: EmptyProps): import("react").JSX.Element;
type SortProps<Key> = {
    orders: readonly (readonly [key: Key, label: string])[];
    selected: Key | undefined;
    onSelect(key: NoInfer<Key>): void;
};
export declare function SortButtons<Key extends string>({ orders, selected, onSelect }: SortProps<Key>): import("react").JSX.Element;
export declare function counted(count: number, noun: string): string;
export {};
