/** A round in which every message is changed as much as DM's JSON could change it. */
import { expect, onTestFinished } from 'bun:test';
import { catalogue, character, figure } from './hair.js';
import type { Call } from './loader.js';
import { type Effect, type HostEvent, Round } from './round.js';
import { scratch } from './scratch.mjs';

/**
 * The worst that DM's `json_decode` and `json_encode` might make of a value. This model shares no
 * code with the native library's, so that each checks the other.
 */
export function throughDm(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'number') {
    const single = Math.fround(value);
    const isExact = Number.isInteger(single) && Math.abs(single) <= 2 ** 24;
    return isExact ? single : Number(single.toPrecision(6));
  }
  if (typeof value === 'string')
    return value.replace(/[^\b\t\n\f\r -\uffff]/g, (control) =>
      control === '\0' ? '' : String.fromCharCode(0xdc00 + control.charCodeAt(0)),
    );
  if (Array.isArray(value)) return value.map(throughDm);
  if (!value) return value;
  const members = Object.entries(value);
  if (members.every(([, item]) => item === null)) return members.map(([key]) => key);
  return Object.fromEntries(members.map(([key, item]) => [key, throughDm(item)]));
}

/** A `Round` that ends with its test, and fails the test on any reply that DM might change. */
export class DmRound extends Round {
  constructor(readonly folder: string = scratch()) {
    super(folder);
    onTestFinished(() => this.end());
  }

  override eventCall(event: HostEvent): Call {
    return super.eventCall(throughDm(event) as HostEvent);
  }

  override async calls(calls: Call[]) {
    const replies = await super.calls(calls);
    for (const reply of replies) expect(throughDm(reply)).toEqual(reply);
    return replies;
  }

  /** Starts graffiti, hair and markings, with these changes to the catalogue. */
  async begin(changes: object = {}): Promise<this> {
    const bodies = { saves: 'saves', catalogue: throughDm({ ...catalogue, ...changes }) };
    await this.init('Test Station', { bodies });
    return this;
  }

  all(wanted: string): Effect[] {
    return this.effects.filter(({ type }) => type === wanted);
  }

  /** Sends `events`, and waits for the next effect of the `wanted` type. */
  async next(wanted: string, ...events: HostEvent[]): Promise<Effect> {
    const before = this.all(wanted).length;
    await this.send(...events);
    await this.until(() => this.all(wanted)[before]);
    return this.all(wanted)[before];
  }

  /** The data of a window, as tgui has merged it by now. */
  shown(handle: unknown) {
    const updates = this.all('update').filter(
      ({ window }) => (window as { handle: unknown }).handle === handle,
    );
    return Object.assign({}, ...updates.flatMap(({ static_data, data }) => [static_data, data]));
  }

  /** Sends `cause`, answers the `dress` effect that follows, and returns the editor that opens. */
  async dress(cause: HostEvent, changes: object = {}) {
    const { handle, ckey } = await this.next('dress', cause);
    await this.next('open_window', { type: 'dressed', handle, figure: { ...figure, ...changes } });
    const event = (action: string, params: object = {}) => ({
      type: 'body_act',
      ckey,
      handle,
      action,
      params,
    });
    const pencil = { type: 'pencil', layer: 1, dir: '2', color: '#6a3c1eff' };
    const paint = (...points: number[][]) =>
      this.send(
        event('spriteEditorCommand', {
          command: 'transaction',
          transaction: { ...pencil, points },
        }),
      );
    return { handle, event, paint };
  }

  /** Opens the hair editor in character setup, with these changes to the character. */
  openHair(ckey: string, changes: object = {}) {
    const editor = { target: 'hair', zone: null, character: { ...character, ...changes } };
    return this.dress({ type: 'setup_opened', ckey, ...editor, swatches: [] });
  }

  /** Starts a salon session in which `ada` cuts the hair of `bo`, and returns her editor. */
  async startHaircut(changes: object = {}) {
    const person = (ckey: string) => ({ body: `body-${ckey}`, ckey, name: ckey, able: 1 });
    const scene = {
      artist: person('ada'),
      recipient: person('bo'),
      tool: 1,
      adjacent: 1,
      mirror: 0,
      parts: [{ id: 'head', package: character.looks[0], blocked: null }],
      may_glow: 1,
      swatches: [],
      character: null,
      spawn_slot: null,
      ...changes,
    };
    const inspected = async (cause: HostEvent) => {
      const { handle } = await this.next('inspect', cause);
      return { type: 'inspected', handle, scene, redress: 0 };
    };
    const start = { type: 'salon_started', target: 'hair', scene };
    const { handle } = await this.next('ask', await inspected(start));
    const consent = { type: 'answered', ckey: 'bo', handle, choice: 'Continue' };
    const editor = await this.dress(await inspected(consent));

    /** Has `bo` approve. Returns the mirror's handle, and the event that ends the finishing touches. */
    const finish = async () => {
      // The same two players have a cooldown between the salon request and the mirror.
      this.time += 100;
      const mirror = await this.next('open_window', await inspected(editor.event('finishWork')));
      const accept = editor.event('accept', { token: this.shown(mirror.handle).token });
      const accepted = await inspected({ ...accept, ckey: 'bo', handle: mirror.handle });
      const touches = await this.next('start_touches', accepted);
      const ended = { type: 'touches_ended', handle: touches.handle, completed: 1 };
      return { mirror: mirror.handle, ended };
    };
    return { ...editor, inspected, finish };
  }
}
