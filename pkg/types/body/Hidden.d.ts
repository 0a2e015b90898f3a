import type { Hat } from './data.js';
import type { PartProps } from './sitting.js';
type Props = PartProps & {
    hat: Hat | undefined;
    /** The pixels that its mask keeps. */
    kept: string[] | undefined;
};
export declare function Hidden({ sitting, data, hat, kept }: Props): import("react").JSX.Element | null;
export {};
