import type { Candidate as Offer } from './data.js';
type Props = {
    candidate: Offer;
    tile: string | undefined;
    send(action: string): void;
};
/** An imported or previous style, to look at before it replaces the draft. */
export declare function Candidate({ candidate, tile, send }: Props): import("react").JSX.Element;
export {};
