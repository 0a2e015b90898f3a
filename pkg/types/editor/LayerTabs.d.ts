import type { ReactNode } from 'react';
import type { LayerInfo } from '../generated/wire.js';
import type { EditorController } from './EditorController.js';
type Props = {
    controller: EditorController;
    /** What a layer's tab shows. `name` is plain text. */
    describe(layer: LayerInfo): {
        name: string;
        glows: boolean;
        mark?: ReactNode;
    };
    /** The button that adds a layer, or false if there is no room for one. */
    add: false | {
        label: string;
        hint?: string;
        onClick(): void;
    };
    children?: ReactNode;
};
export declare function LayerTabs({ controller, describe, add, children }: Props): import("react").JSX.Element;
export {};
