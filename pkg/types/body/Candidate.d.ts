import type { Candidate as Offer } from './data.js';
type Props = {
    candidate: Offer;
    tile: string | undefined;
    /** The game cannot picture the body, so previews that have not come may never come. */
    isBodiless: boolean;
    send(action: string): void;
};
/** An imported or previous style, to look at before it replaces the draft. */
export declare function Candidate({ candidate, tile, isBodiless, send }: Props): import("react").JSX.Element;
export {};
