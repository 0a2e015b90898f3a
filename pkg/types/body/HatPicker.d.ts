import type { BodyProps } from './BodyController.js';
import type { Hat } from './data.js';
type Props = BodyProps & {
    hats: Record<string, Hat>;
    worn: string | null;
    onWear(key: string | null): void;
};
export declare function HatPicker({ controller, data, hats, worn, onWear }: Props): import("react").JSX.Element;
export {};
