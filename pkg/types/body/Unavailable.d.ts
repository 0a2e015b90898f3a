import type { CustomSpriteEditorData } from './data.js';
export declare const NO_BODY = "The body cannot be shown just now. Your draft is safe, and Export still works.";
export declare function lacksBody({ resourcesReady }: Partial<CustomSpriteEditorData>): boolean;
export declare function NoPreview(): import("react").JSX.Element;
/** Stands in for an editor that cannot open without the body's regions. */
export declare function Unavailable({ onExport }: {
    onExport(): void;
}): import("react").JSX.Element;
