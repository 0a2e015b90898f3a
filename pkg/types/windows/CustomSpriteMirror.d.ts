import { type CustomSpriteMirrorData } from '../mirror/data.js';
import { type WindowProps } from '../ui/index.js';
export { type CustomSpriteMirrorData, customSpriteMirrorSize } from '../mirror/data.js';
/** The salon's mirror. It fills the content of a `<Window>` of `customSpriteMirrorSize(data)`. */
export declare function CustomSpriteMirror(props: WindowProps<CustomSpriteMirrorData>): import("react").JSX.Element;
