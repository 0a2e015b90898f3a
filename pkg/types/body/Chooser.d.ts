type Props = {
    title: string;
    names: string[];
    /** Classes of the game's `preferences` sprite sheet. */
    icons: Partial<Record<string, string>> | null | undefined;
    current: string | undefined;
    /** With the name, if one was chosen. */
    onClose(name?: string): void;
};
/** Picks one of the game's hairstyles or markings, of which there are hundreds. */
export declare function Chooser({ title, names, icons, current, onClose }: Props): import("react").JSX.Element;
export {};
