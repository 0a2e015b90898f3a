import type { GraffitiEditorData } from './editor/graffiti/data.js';
import type { WindowProps } from './ui/window.js';
export { type GraffitiEditorData, graffitiEditorSize } from './editor/graffiti/data.js';
type Props = WindowProps<GraffitiEditorData> & {
    /** False keeps to the DM server's protocol even with ours. It is read once, on opening. */
    patches?: boolean;
};
/** The graffiti editor. It fills the content of a `<Window>` of `graffitiEditorSize(data)`. */
export declare function GraffitiEditor(props: Props): import("react").JSX.Element;
