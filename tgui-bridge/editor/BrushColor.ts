import { isSameColor } from './color.js';
import { Signal } from './signal.js';
import type { WorkspaceClient } from './WorkspaceClient.js';

/**
 * The brush's colour, kept in step with the server's.
 *
 * Each update repeats the server's colour without saying which pick it answers. Picks are therefore
 * listed until they are answered, so that a late answer does not undo a newer pick.
 */
export class BrushColor {
  readonly changed = new Signal();
  color = '#000000';
  private reported: string | null = null;
  private readonly unanswered: string[] = [];
  private hasUnsentMix = false;

  constructor(private readonly client: WorkspaceClient) {}

  /** Shows the picker's colour as it changes. The server hears nothing until `commit`. */
  mix(color: string): void {
    this.hasUnsentMix = true;
    this.show(color);
  }

  commit(): void {
    if (this.hasUnsentMix) this.choose(this.color, 'addColor');
    this.hasUnsentMix = false;
  }

  /** Picks a swatch's or the eyedropper's colour, in place of any mix that is still unsent. */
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

  /** Call when the server is to pick the colour, so that even a repeat of its last one is taken. */
  leaveToServer(): void {
    this.reported = null;
  }

  private show(color: string): void {
    this.color = color;
    this.changed.emit();
  }
}
