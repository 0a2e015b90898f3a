import type { CustomSpriteEditorData, MarkingSheets } from './data.js';
type Props = {
    data: CustomSpriteEditorData;
    zone: string;
    /** Until they come, the markings show uncoloured and on no body. */
    sheets: MarkingSheets | undefined;
    /** The markings that cannot be chosen, each with the worn one in its way. */
    rivals: Map<string, string>;
    /** The marking being swapped, if one is. */
    current: string | undefined;
    onRemove(): void;
    onClose(name?: string): void;
};
/** Picks a region's base marking. Those meant for the body's species come first. */
export declare function MarkingChooser({ data, zone, sheets, rivals, current, onRemove, onClose }: Props): import("react").JSX.Element;
export {};
