import type { Box } from '../workspace.js';
type Props = {
    title: string;
    names: string[];
    /** Classes of the game's `preferences` sprite sheet. */
    icons: Partial<Record<string, string>> | null | undefined;
    /** The part of the icons' tile to show, for markings. They can be faint, so they are drawn thrice. */
    zoom?: Box | null;
    current: string | undefined;
    /** With the name, if one was chosen. */
    onClose(name?: string): void;
};
/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export declare function Chooser({ title, names, icons, zoom, current, onClose }: Props): import("react").JSX.Element;
export {};
