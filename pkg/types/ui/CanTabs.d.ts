export type CanTab = 'stencils' | 'graffiti' | 'editor';
type Props = {
    selected: CanTab;
    onSelect(tab: Exclude<CanTab, 'editor'>): void;
};
/** The tabs at the top of a can's windows. The Editor tab shows only in the editor. */
export declare function CanTabs({ selected, onSelect }: Props): import("react").JSX.Element;
export {};
