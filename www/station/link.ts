/** The socket to the station, with the latency that the settings add. */
import { settings } from './settings.js';
import type { Command, Message } from './wire.js';

export type Receiver = {
  opened(): void;
  message(message: Message): void;
  /** A DMI file, which is a PNG. */
  icon(image: ImageBitmap): void;
  closed(): void;
};

/** Runs each task half a round trip after it was given, and never ahead of an earlier one. */
function lane(): (task: () => unknown) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const delay = settings.value.latency / 2;
    const due = delay > 0 && new Promise((resolve) => setTimeout(resolve, delay));
    last = Promise.all([last, due]).then(task).catch(reportError);
  };
}

const [inward, outward] = [lane(), lane()];
let socket: WebSocket | undefined;

export function connect(receiver: Receiver): void {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = receiver.opened;
  socket.onclose = () => inward(receiver.closed);
  socket.onmessage = ({ data }: MessageEvent<string | Blob>) => {
    if (typeof data === 'string') return inward(() => receiver.message(JSON.parse(data)));
    const image = createImageBitmap(data);
    inward(async () => receiver.icon(await image));
  };
}

export function send(command: Command | Blob): void {
  const data = command instanceof Blob ? command : JSON.stringify(command);
  outward(() => socket?.readyState === WebSocket.OPEN && socket.send(data));
}
