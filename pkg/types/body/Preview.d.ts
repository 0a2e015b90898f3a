import { type ReactNode } from 'react';
import type { BodyProps } from './BodyController.js';
type Props = BodyProps & {
    backdrop: string | undefined;
    /** Called with a background's name, or null for none. */
    onBackground(name: string | null): void;
    children?: ReactNode;
};
export declare function Preview({ controller, data, backdrop, onBackground, children }: Props): import("react").JSX.Element;
export {};
