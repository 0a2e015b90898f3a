import type { ReactNode } from 'react';
import type { BodyController } from './BodyController.js';
import type { Hat } from './data.js';
type Props = {
    controller: BodyController;
    hat: Hat | undefined;
    /** The pixels that the hat's mask keeps. */
    kept: string[] | undefined;
    /** The id of the layer being painted, which shows in full. With this, the hat is see-through. */
    painting?: string;
    renderLayer(id: string): ReactNode;
};
/** The layers as they would be worn: those under the hat, the hat, and those over it. */
export declare function WornLayers({ controller, hat, kept, painting, renderLayer }: Props): import("react").JSX.Element;
export {};
