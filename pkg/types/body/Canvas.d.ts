import type { Hat } from './data.js';
import type { PartProps } from './sitting.js';
type Props = PartProps & {
    tile: string | undefined;
    hat: Hat | undefined;
    guide: boolean;
    grid: boolean;
    onWheel(step: 1 | -1): void;
};
/** The stage: the guide, the layers as they would be worn, and what would hide their paint. */
export declare function Canvas({ sitting, data, tile, hat, guide, grid, onWheel }: Props): import("react").JSX.Element;
export {};
