import type { Hat } from './data.js';
import type { PartProps } from './sitting.js';
export declare function AppendageTabs({ sitting, data }: PartProps): import("react").JSX.Element;
export declare function AppendagePanel({ sitting, data, hat }: PartProps & {
    hat: Hat | undefined;
}): import("react").JSX.Element | null;
