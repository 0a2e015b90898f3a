/** The socket to the station, with the latency that the settings add. */
import { settings } from './settings.js';
import type { Outgoing, ToPage } from './wire.js';

type Receiver = {
  opened(): void;
  message(message: ToPage): void;
  /** A DMI file, which is a PNG. */
  icon(image: ImageBitmap): void;
  closed(): void;
};

let lastTask: Promise<unknown> = Promise.resolve();

/**
 * Runs a task after the latency, and never ahead of an earlier task. Only incoming messages are
 * delayed: a busy page's timers fire together, which would bunch up acts that a window had paced.
 */
function afterLatency(task: () => unknown): void {
  const { latency } = settings.value;
  const due = latency > 0 && new Promise((resolve) => setTimeout(resolve, latency));
  lastTask = Promise.all([lastTask, due]).then(task).catch(reportError);
}

let socket: WebSocket | undefined;

export function connect(receiver: Receiver): void {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = receiver.opened;
  socket.onclose = () => afterLatency(receiver.closed);
  socket.onmessage = ({ data }: MessageEvent<string | Blob>) => {
    if (typeof data === 'string') return afterLatency(() => receiver.message(JSON.parse(data)));
    const image = createImageBitmap(data);
    afterLatency(async () => receiver.icon(await image));
  };
}

export function send(command: Outgoing): void {
  const data = command instanceof Blob ? command : JSON.stringify(command);
  if (socket?.readyState === WebSocket.OPEN) socket.send(data);
}
