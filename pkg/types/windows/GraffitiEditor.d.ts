import { type EditorProps } from '../editor/useController.js';
import type { GraffitiEditorData } from '../graffiti/data.js';
export { type GraffitiEditorData, graffitiEditorSize } from '../graffiti/data.js';
type Props = EditorProps<GraffitiEditorData>;
/** The graffiti editor. It fills the content of a `<Window>` of `graffitiEditorSize(data)`. */
export declare function GraffitiEditor(props: Props): import("react").JSX.Element;
