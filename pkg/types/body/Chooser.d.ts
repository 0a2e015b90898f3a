import { type ReactNode } from 'react';
export type Choice = {
    name: string;
    sample?: ReactNode;
    /** Shown on hover. */
    hint?: string;
    /** Why it cannot be chosen, if it cannot. */
    refusal?: string;
};
type Props = {
    title: string;
    /** A shelf with nothing on it is left out, heading and all. */
    shelves: {
        heading?: string;
        choices: Choice[];
    }[];
    current: string | undefined;
    /** Before Cancel. */
    buttons?: ReactNode;
    /** With the name, if one was chosen. */
    onClose(name?: string): void;
};
/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export declare function Chooser({ title, shelves, current, buttons, onClose }: Props): import("react").JSX.Element;
export {};
