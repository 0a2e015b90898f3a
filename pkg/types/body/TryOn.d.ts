import type { Hat } from './data.js';
import type { PartProps } from './sitting.js';
type Props = PartProps & {
    hats: Record<string, Hat>;
    worn: string | null;
    onWear(key: string | null): void;
};
export declare function TryOn({ sitting, data, hats, worn, onWear }: Props): import("react").JSX.Element;
export {};
