import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
export declare function AppendageTabs({ controller, data }: BodyProps): import("react").JSX.Element;
export declare function AppendagePanel({ controller, data, hat }: BodyProps & {
    hat: Hat | undefined;
}): import("react").JSX.Element | null;
