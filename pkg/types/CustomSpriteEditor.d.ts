import { type CustomSpriteEditorData } from './body/data.js';
import type { WindowProps } from './ui/window.js';
export { type CustomSpriteEditorData, customSpriteEditorSize, } from './body/data.js';
type Props = WindowProps<CustomSpriteEditorData> & {
    /** False keeps to the DM server's protocol even with ours. It is read once, on opening. */
    patches?: boolean;
};
/**
 * The editor for hair, facial hair and markings, in character setup and in the salon. It fills the
 * content of a `<Window>` of `customSpriteEditorSize(data)`.
 */
export declare function CustomSpriteEditor(props: Props): import("react").JSX.Element;
