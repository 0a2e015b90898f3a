import type { ErrorCode } from '../generated/wire.js';
import type { Act } from '../ui/index.js';
import type { EditorUpdate, Workspace } from '../workspace.js';
import { Signal } from './signal.js';

export type Status = { text: string | null | undefined; tone?: 'good' | 'average' | 'bad' };

/** A message that shows for a moment each time its revision changes. */
export type Flash = Status & { revision: number };

const REFUSAL_REASONS: Partial<Record<ErrorCode, string>> = {
  too_many_colors: ': there is no room for another colour',
  not_allowed: ': it is not allowed here',
  loses_paint: ': it would lose paint',
};

function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/**
 * Connects a window's workspace to the server: every edit, act and update passes through here.
 *
 * No method throws, as an uncaught error would crash the window. A failure becomes `notice`.
 */
export class WorkspaceClient {
  /** Emitted when any public field, or any pixel, may have changed. */
  readonly changed = new Signal();
  state: Workspace['state'];
  selection: Workspace['selection'] = null;
  /** Whether the server has sent all of the pixels yet. */
  isReady = false;
  /** Whether the server is about to close the window, and so would not keep new edits. */
  isClosing = false;
  /** How many acts are being held back to stay under BYOND's rate limits. */
  waiting = 0;
  /** How many acts the server has yet to confirm, sent or not. */
  pending = 0;
  notice: Flash = { revision: 0, text: null };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isOpen = true;

  constructor(
    private readonly workspace: Workspace,
    private readonly act: Act,
  ) {
    this.state = workspace.state;
  }

  /** Runs `change` and sends the acts that are due. False if the change was refused. */
  edit(change: (workspace: Workspace) => unknown): boolean {
    return !this.isClosing && this.apply(change);
  }

  private apply(change: (workspace: Workspace) => unknown): boolean {
    const succeeded = this.read((workspace) => [change(workspace)]) !== undefined;
    this.flush();
    return succeeded;
  }

  /** Queues an act behind the edits made before it. False if the act was refused. */
  send(action: string, params?: object): boolean {
    return this.edit((workspace) => workspace.send(action, params));
  }

  /** Returns the result of `reader`, or undefined if it throws. */
  read<Result>(reader: (workspace: Workspace) => Result): Result | undefined {
    try {
      return this.isOpen ? reader(this.workspace) : undefined;
    } catch (error) {
      this.notice = { revision: this.notice.revision + 1, text: sentence(error), tone: 'bad' };
      return undefined;
    }
  }

  receive(data: EditorUpdate): void {
    this.apply((workspace) => {
      const { resync, refused } = workspace.receive(data);
      this.isReady ||= !resync;
      const code = refused.find((one) => one !== 'no_change');
      if (code) throw new Error(`the server took back an edit${REFUSAL_REASONS[code] ?? ''}`);
    });
  }

  notify(text: string, tone?: Flash['tone']): void {
    this.notice = { revision: this.notice.revision + 1, text, tone };
    this.changed.emit();
  }

  /** Sends the acts that are due. With `closing`, sends every waiting edit, in the fewest acts. */
  flush(closing = false): void {
    clearTimeout(this.timer);
    this.read((workspace) => {
      const now = performance.now();
      const { acts, waiting, unconfirmed, nextAt } = workspace.flush(now, { closing });
      if (nextAt !== null) this.timer = setTimeout(() => this.flush(), Math.ceil(nextAt - now));
      this.waiting = waiting;
      this.pending = waiting + unconfirmed;
      this.state = workspace.state;
      this.selection = workspace.selection;
      for (const [action, params] of acts) this.act(action, params);
    });
    if (this.isOpen) this.changed.emit();
  }

  /** Frees the workspace. Flush first. */
  dispose(): void {
    clearTimeout(this.timer);
    this.read((workspace) => workspace.free());
    this.isOpen = false;
  }
}
