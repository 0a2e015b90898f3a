/** tgui's `act`: a message to the server, with no reply. */
export type Act = (action: string, params?: Record<string, unknown>) => void;
/** What tgui's `useBackend()` gives a window. `data` has the static data merged in. */
export type WindowProps<Data> = {
    data: Data;
    act: Act;
};
