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
    /** Not called for the tab that is already selected. */
    onSelect(id: Id): void;
};
/** tgui's tabs answer only to the mouse. This adds roles and keyboard control. */
export declare function Tabs<Id extends string>({ label, tabs, selected, fluid, onSelect }: Props<Id>): import("react").JSX.Element;
export {};
