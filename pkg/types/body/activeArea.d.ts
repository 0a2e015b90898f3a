import type { LayerInfo } from '../generated/wire.js';
import type { BodyProps } from './BodyController.js';
/** The name of a layer of hair, and the views in which it has paint and glows. */
export declare function hairLayer(data: BodyProps['data'], { id, attachment }: LayerInfo): {
    label: string | undefined;
    edited: Record<import("../index.js").Dir, 0 | 1> | undefined;
    emissive: Record<import("../index.js").Dir, 0 | 1> | import("../generated/wire.js").Views<import("../generated/wire.js").Flag> | undefined;
};
/**
 * What Clear, Emissive and the view tabs apply to: the selected region, or for hair the layer.
 * `lock` is why the area cannot be changed, if so.
 */
export declare function activeArea({ controller: { zone, layer }, data }: BodyProps): {
    label: string | undefined;
    lock: string | undefined;
    edited: Record<import("../index.js").Dir, 0 | 1> | undefined;
    emissive: import("../generated/wire.js").Views<import("../generated/wire.js").Flag> | undefined;
};
