import type { ReactNode } from 'react';
type Props = {
    /** Bottom first, with names as plain text. */
    layers: {
        id: string;
        name: string;
        glows: boolean;
        painted: boolean;
        mark?: ReactNode;
    }[];
    chosen: string;
    onChoose(id: string): void;
    /** After the tabs. */
    children?: ReactNode;
};
export declare function LayerTabs({ layers, chosen, onChoose, children }: Props): import("react").JSX.Element;
export {};
