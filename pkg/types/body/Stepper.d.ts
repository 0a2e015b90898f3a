type Props = {
    /** The accessible name of the middle button, which opens the chooser. */
    label: string;
    /** Completes the arrows' labels: "Previous …" and "Next …". */
    noun: string;
    /** The current name, according to the server. */
    name: string | undefined;
    /** The names that the arrows step through, wrapping round. */
    names: string[];
    disabled: boolean;
    /** Returns whether the choice was sent. */
    onStep(name: string): boolean;
    onOpen(): void;
};
/** A hairstyle's or marking's name between two arrows. A step shows before the server confirms it. */
export declare function Stepper({ label, noun, name, names, disabled, onStep, onOpen }: Props): import("react").JSX.Element;
export {};
