import { isSameColor } from './color.js';
import { Signal } from './signal.js';
import type { WorkspaceClient } from './WorkspaceClient.js';

/**
 * The brush's colour. The server repeats it in every update with nothing to say which pick it is
 * answering, so the picks under way are listed, and an old answer does not undo a newer one.
 */
export class BrushColor {
  readonly changed = new Signal();
  color = '#000000';
  private reported: string | null = null;
  private readonly unanswered: string[] = [];
  private hasUnsentMix = false;

  constructor(private readonly client: WorkspaceClient) {}

  /** The picker's colour as it changes. The server hears nothing until `commit`. */
  mix(color: string): void {
    this.hasUnsentMix = true;
    this.show(color);
  }

  commit(): void {
    if (this.hasUnsentMix) this.choose(this.color, 'addColor');
    this.hasUnsentMix = false;
  }

  /** A swatch or the eyedropper. It replaces a mix that has not been sent. */
  choose(color: string, action = 'selectColor', params: object = { color }): void {
    if (!this.client.send(action, params)) return;
    if (this.unanswered.length > 0 || !isSameColor(color, this.reported ?? '')) {
      this.unanswered.push(color);
    }
    this.hasUnsentMix = false;
    this.show(color);
  }

  /** Takes the server's brush from an update. */
  report(color: string): void {
    if (isSameColor(color, this.reported ?? '')) return;
    this.reported = color;
    const answered = this.unanswered.findIndex((sent) => isSameColor(sent, color));
    this.unanswered.splice(0, answered + 1);
    if (answered >= 0) return;
    this.hasUnsentMix = false;
    this.show(color);
  }

  /** The server has been asked to choose, and may well choose what it last reported. */
  leaveToServer(): void {
    this.reported = null;
  }

  private show(color: string): void {
    this.color = color;
    this.changed.emit();
  }
}
