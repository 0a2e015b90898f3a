import type { WindowProps } from '../ui/window.js';
import type { CustomSpriteMirrorData } from './data.js';
type Props = WindowProps<CustomSpriteMirrorData>;
/** Nobody can accept a design before it is `shown`. */
export declare function ApprovalChoices({ data: { token }, act, shown }: Props & {
    shown: boolean;
}): import("react").JSX.Element;
export declare function ResultChoices({ data: { canSave, saveState }, act }: Props): import("react").JSX.Element;
export {};
