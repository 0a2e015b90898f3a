import type { GraffitiEditorData } from './data.js';
import type { Studio } from './studio.js';
type LayersProps = {
    studio: Studio;
    tiles: GraffitiEditorData['graffitiBackground'];
    dimOthers: boolean;
};
/** What lies beneath, then each layer. */
export declare function Layers({ studio, tiles, dimOthers }: LayersProps): import("react").JSX.Element;
type PreviewProps = {
    studio: Studio;
    lightsOff: boolean;
    onLights(): void;
};
export declare function Preview({ studio: { scene, link }, lightsOff, onLights }: PreviewProps): import("react").JSX.Element;
export {};
