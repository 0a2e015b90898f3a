import type { ReactNode } from 'react';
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
    className?: string;
    /** Not called for the tab that is already selected. */
    onSelect(id: Id): void;
};
/** tgui's tabs, which answer only to the mouse, with roles and keys. */
export declare function Tabs<Id extends string>(props: Props<Id>): import("react").JSX.Element;
export {};
