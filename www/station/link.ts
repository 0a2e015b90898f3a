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

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs each task after the latency, and never ahead of an earlier one. The whole round trip is spent
 * on the way in: a busy page's timers fire together, which on the way out would bunch paced acts.
 */
function inward(task: () => unknown): void {
  const { latency } = settings.value;
  const due = latency > 0 && new Promise((resolve) => setTimeout(resolve, latency));
  last = Promise.all([last, due]).then(task).catch(reportError);
}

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
  if (socket?.readyState === WebSocket.OPEN) socket.send(data);
}
