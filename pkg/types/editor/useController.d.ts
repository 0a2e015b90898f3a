import { type Act, type WindowProps } from '../ui/index.js';
import type { EditorController } from './EditorController.js';
export type EditorProps<Data> = WindowProps<Data> & {
    /** False keeps to the DM version's protocol, even with our server. It is read once, on opening. */
    patches?: boolean;
};
/** Keeps one controller for as long as the component is mounted. It is null in the first render. */
export declare function useController<Controller extends EditorController>(Class: new (act: Act, patches: boolean) => Controller, { act, patches }: EditorProps<unknown>): Controller | null;
