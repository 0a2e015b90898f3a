import { type ReactNode } from 'react';
type Props = {
    title: string;
    className?: string;
    buttons?: ReactNode;
    children: ReactNode;
    /** Called on Escape or a click outside. The dialog stays open until it is unmounted. */
    onClose(): void;
};
/** A modal dialog. It holds the focus and the keys, and returns the focus when it closes. */
export declare function Dialog({ title, className, buttons, children, onClose }: Props): import("react").JSX.Element;
export {};
