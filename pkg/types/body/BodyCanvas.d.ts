import type { Colors } from '../editor/Swatches.js';
import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
type Props = BodyProps & {
    backdrop: string | undefined;
    hat: Hat | undefined;
    colors: Colors;
};
/** The body editor's canvas: the guide, the layers as worn, and hatching over hidden paint. */
export declare function BodyCanvas({ controller, data, backdrop, hat, colors }: Props): import("react").JSX.Element;
export {};
