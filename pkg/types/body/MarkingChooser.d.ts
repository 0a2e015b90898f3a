import type { CustomSpriteEditorData, MarkingSheets } from './data.js';
type Props = {
    data: CustomSpriteEditorData;
    zone: string;
    /** Until the game sends this, markings are shown uncoloured and without a body. */
    sheets: MarkingSheets | undefined;
    /** Each marking that cannot be chosen, with the worn marking that it conflicts with. */
    conflicts: Map<string, string>;
    /** The marking being swapped, if one is. */
    current: string | undefined;
    onRemove(): void;
    onClose(name?: string): void;
};
/** Picks a region's base marking. Markings meant for the body's species are listed first. */
export declare function MarkingChooser({ data, zone, sheets, conflicts, onRemove, ...props }: Props): import("react").JSX.Element;
export {};
