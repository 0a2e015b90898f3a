import { useLayoutEffect, useRef, useState } from 'react';
import { type Act, useStable, type WindowProps } from '../ui/index.js';
import { holdCloseButton } from './closeButton.js';
import type { EditorController } from './EditorController.js';

export type EditorProps<Data> = WindowProps<Data> & {
  /** False keeps to the DM version's protocol, even with our server. It is read once, on opening. */
  patches?: boolean;
};

/** Keeps one controller for as long as the component is mounted. It is null in the first render. */
export function useController<Controller extends EditorController>(
  Class: new (act: Act, patches: boolean) => Controller,
  { act, patches = true }: EditorProps<unknown>,
): Controller | null {
  const stableAct = useStable(act);
  const firstPatches = useRef(patches);
  const [controller, setController] = useState<Controller | null>(null);
  useLayoutEffect(() => {
    const opened = new Class(stableAct, firstPatches.current);
    setController(opened);
    const sendEverything = () => opened.sendEverything();
    window.addEventListener('pagehide', sendEverything);
    const releaseCloseButton = holdCloseButton(opened);
    return () => {
      window.removeEventListener('pagehide', sendEverything);
      releaseCloseButton();
      opened.dispose();
    };
  }, [Class, stableAct]);
  return controller;
}
