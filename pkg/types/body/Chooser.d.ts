import { type ReactNode } from 'react';
export type Choice = {
    name: string;
    image?: ReactNode;
    hint?: string;
    /** Why the player cannot choose this, if so. */
    refusal?: string;
};
type Props = {
    title: string;
    /** An empty section is left out, along with its heading. */
    sections: {
        heading?: string;
        choices: Choice[];
    }[];
    current: string | undefined;
    buttons?: ReactNode;
    /** Called with the chosen name, or with nothing if the player cancelled. */
    onClose(name?: string): void;
};
/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export declare function Chooser({ title, sections, current, buttons, onClose }: Props): import("react").JSX.Element;
export {};
