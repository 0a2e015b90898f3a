import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
type Props = BodyProps & {
    hat: Hat | undefined;
    /** The pixels that the hat's mask keeps. */
    kept: string[] | undefined;
};
export declare function HiddenPaint({ controller, data, hat, kept }: Props): import("react").JSX.Element | null;
export {};
