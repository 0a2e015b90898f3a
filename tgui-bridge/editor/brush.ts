import { isSameColor } from './color.js';
import { Signal } from './signal.js';

/**
 * The brush's colour. The server repeats it in every update with nothing to say which pick it is
 * answering, so the picks under way are listed, and an old answer does not undo a newer one.
 */
export class Brush {
  readonly changed = new Signal();
  color = '#000000';
  private reported: string | null = null;
  private readonly unanswered: string[] = [];
  private isMixed = false;

  /** `send` makes the act, and says whether the colour can be painted. */
  constructor(private readonly send: (action: string, color: string) => boolean) {}

  /** The picker's colour as it changes. The server hears nothing until `commit`. */
  mix(color: string): void {
    this.isMixed = true;
    this.show(color);
  }

  commit(): void {
    if (this.isMixed) this.choose(this.color, 'addColor');
    this.isMixed = false;
  }

  /** A swatch or the eyedropper. It replaces a mix that has not been sent. */
  choose(color: string, action = 'selectColor'): void {
    if (!this.send(action, color)) return;
    if (this.unanswered.length > 0 || !isSameColor(color, this.reported ?? '')) {
      this.unanswered.push(color);
    }
    this.isMixed = false;
    this.show(color);
  }

  /** Takes the server's brush from an update. */
  report(color: string): void {
    if (isSameColor(color, this.reported ?? '')) return;
    this.reported = color;
    const answered = this.unanswered.findIndex((sent) => isSameColor(sent, color));
    this.unanswered.splice(0, answered + 1);
    if (answered >= 0) return;
    this.isMixed = false;
    this.show(color);
  }

  /** Goes to the neighbour in `colors`, wrapping round. */
  cycle(colors: string[], step: 1 | -1, actionFor: (color: string) => string): void {
    const at = colors.findIndex((color) => isSameColor(color, this.color));
    const next = colors.at(at < 0 ? Math.min(step, 0) : (at + step) % colors.length);
    if (next) this.choose(next, actionFor(next));
  }

  private show(color: string): void {
    this.color = color;
    this.changed.raise();
  }
}
