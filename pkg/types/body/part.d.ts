import type { BooleanLike } from 'tgui-core/react';
import { type Views } from './data.js';
import type { PartProps } from './sitting.js';
/** What Clear, Emissive and the views' pips are about: the selected region or the chosen layer. */
export type Part = {
    label: string | undefined;
    /** Why it cannot be changed, if it cannot. */
    lock: string | undefined;
    edited: Views<BooleanLike> | undefined;
    emissive: Views<BooleanLike> | undefined;
};
export declare const BASE_LAYER = "Base hair";
export declare function chosenPart({ sitting: { zone, layer }, data }: PartProps): Part;
