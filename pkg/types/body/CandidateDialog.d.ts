import type { BodyProps } from './BodyController.js';
type Props = BodyProps & {
    backdrop: string | undefined;
};
/** Shows an imported or previous style, and asks whether it should replace the draft. */
export declare function CandidateDialog({ controller: { client }, data, backdrop }: Props): import("react").JSX.Element | null;
export {};
