import type { ReactNode } from 'react';
type EmptyProps = {
    icon: string;
    title: string;
    children?: ReactNode;
};
/** Stands in for a list with nothing in it. */
export declare function Empty({ icon, title, children }: EmptyProps): import("react").JSX.Element;
export {};
