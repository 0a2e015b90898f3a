import type { PartProps } from './sitting.js';
export declare function Exits({ sitting, data }: PartProps): import("react").JSX.Element;
export declare function Touches({ milliseconds }: {
    milliseconds: number | undefined;
}): import("react").JSX.Element;
