import { type ReactNode } from 'react';
type Props = {
    title: string;
    className?: string;
    /** Beside the title. */
    buttons?: ReactNode;
    children: ReactNode;
    /** Escape, or a click outside. It stays open until it is unmounted. */
    onClose(): void;
};
/** A modal box. It holds the focus and the keys, and gives the focus back when it goes. */
export declare function Dialog({ title, className, buttons, children, onClose }: Props): import("react").JSX.Element;
export {};
