import type { BodyProps } from './BodyController.js';
export declare function BodyFooter({ controller, data }: BodyProps): import("react").JSX.Element;
export declare function ApplyingOverlay({ milliseconds }: {
    milliseconds: number | undefined;
}): import("react").JSX.Element;
