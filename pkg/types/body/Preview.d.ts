import { type ReactNode } from 'react';
import type { PartProps } from './sitting.js';
type Props = PartProps & {
    tile: string | undefined;
    /** With a background's name, or null for none. */
    onBackground(name: string | null): void;
    children?: ReactNode;
};
export declare function Preview({ sitting, data, tile, onBackground, children }: Props): import("react").JSX.Element;
export {};
