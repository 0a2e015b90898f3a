import { type WindowProps } from '../ui/index.js';
import type { CustomSpriteMirrorData } from './data.js';
type Props = WindowProps<CustomSpriteMirrorData>;
/** Accepting and exporting are disabled until the design is `shown`. */
export declare function ApprovalButtons({ data: { token }, act, shown }: Props & {
    shown: boolean;
}): import("react").JSX.Element;
export declare function ResultButtons({ data: { canSave, saveState }, act }: Props): import("react").JSX.Element;
export {};
