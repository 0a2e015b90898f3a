import type { PartProps } from './sitting.js';
export type Shown = {
    guide: boolean;
    grid: boolean;
};
type ViewProps = PartProps & {
    shown: Shown;
    onShow(shown: Shown): void;
};
/** The four views, and what is shown in them. */
export declare function ViewBar({ sitting, data, shown, onShow }: ViewProps): import("react").JSX.Element;
export declare function CommandBar({ sitting, data }: PartProps): import("react").JSX.Element;
export declare function Emissive({ sitting, data }: PartProps): import("react").JSX.Element;
export {};
