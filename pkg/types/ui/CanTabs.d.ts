export type CanTab = 'stencils' | 'graffiti' | 'editor';
type Props = {
    selected: CanTab;
    onSelect(tab: Exclude<CanTab, 'editor'>): void;
};
/** The strip atop a can's windows. Editor is there only while it is the one showing. */
export declare function CanTabs({ selected, onSelect }: Props): import("react").JSX.Element;
export {};
