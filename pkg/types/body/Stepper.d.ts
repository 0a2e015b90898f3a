type Props = {
    /** The name of the middle button, which opens the picker. */
    label: string;
    /** What the arrows are named for, after Previous and Next. */
    noun: string;
    /** The server's choice. */
    name: string | undefined;
    /** What the arrows step through, wrapping round. */
    names: string[];
    disabled: boolean;
    /** Says whether the choice was sent. */
    onStep(name: string): boolean;
    onOpen(): void;
};
/** A hairstyle's or marking's name between two arrows. Quick presses each step on from the last. */
export declare function Stepper({ label, noun, name, names, disabled, onStep, onOpen }: Props): import("react").JSX.Element;
export {};
