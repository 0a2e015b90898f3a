import { type CustomSpriteEditorData } from '../body/data.js';
import { type EditorProps } from '../editor/useController.js';
export { type CustomSpriteEditorData, customSpriteEditorSize } from '../body/data.js';
type Props = EditorProps<CustomSpriteEditorData>;
/**
 * The editor for hair, facial hair and markings, in character setup and in the salon. It fills the
 * content of a `<Window>` of `customSpriteEditorSize(data)`.
 */
export declare function CustomSpriteEditor(props: Props): import("react").JSX.Element;
