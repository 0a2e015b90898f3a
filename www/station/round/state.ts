/** What the page knows of the round, kept up to date from the station's messages. */

import { connect, send } from '../common/connection.js';
import { changeSettings, settings } from '../common/settings.js';
import { Store } from '../common/store.js';
import type { MessageOf, Question, RoundFacts, RoundState, Tile, ToPage } from '../common/wire.js';
import { saveBlob } from '../tgui/byond.js';
import { closeAll, receiveSuspend, receiveUpdate } from '../tgui/windows.js';
import { pickerIcons, receiveAppearance } from './appearances.js';
import { Floorplan } from './floorplan.js';

type ChatLine = Omit<MessageOf<'chat'>, 'type'>;

const CHAT_LINES = 200;
const BALLOON_MS = 2500;

export const round = new Store<(RoundFacts & { floorplan: Floorplan }) | undefined>(undefined);
export const roundState = new Store<RoundState>({ lights: true, posterHangs: true, players: [] });
export const chat = new Store<(ChatLine & { id: number; times: number })[]>([]);
export const balloons = new Store<{ id: number; tile: Tile; html: string }[]>([]);
/** The open dialogs. Only the first is shown. */
export const questions = new Store<(Question & { id: number })[]>([]);
/** Why the connection is down. */
export const outage = new Store<string | undefined>(undefined);

let lastId = 0;
/** The DMI file that came last, which each `paint` message is cut from. */
let icon: ImageBitmap | undefined;

function say({ tone, html }: ChatLine): void {
  const lines = chat.value.slice(-CHAT_LINES);
  const times = lines.at(-1)?.html === html ? (lines.pop()?.times ?? 0) + 1 : 1;
  chat.set([...lines, { tone, html, times, id: ++lastId }]);
}

export function sendCharacter(): void {
  const { name, slowdown } = settings.value;
  send({ type: 'character', name, slowdown });
}

function receive(message: ToPage): void {
  switch (message.type) {
    case 'round':
      changeSettings({ account: message.account });
      closeAll();
      questions.set([]);
      round.set({ ...message, floorplan: new Floorplan(message) });
      say({ tone: 'notice', html: `Round ${message.number}, on ${message.map}.` });
      break;
    case 'round_state':
      roundState.set(message);
      break;
    case 'paint':
      round.value?.floorplan.setPaint(message, icon);
      break;
    case 'appearance':
      receiveAppearance(message);
      break;
    case 'icons':
      pickerIcons.replaceSync(message.css);
      break;
    case 'puff':
      round.value?.floorplan.addPuff(message.tile, message.of);
      break;
    case 'chat':
      say(message);
      break;
    case 'balloon': {
      const id = ++lastId;
      balloons.set([...balloons.value, { ...message, id }]);
      setTimeout(() => balloons.set(balloons.value.filter((one) => one.id !== id)), BALLOON_MS);
      break;
    }
    case 'update':
      receiveUpdate(message.window_id, message.payload);
      break;
    case 'suspend':
      receiveSuspend(message.window_id);
      break;
    case 'download':
      saveBlob(new Blob([message.text], { type: 'application/json' }), message.name, '.json');
      break;
    case 'replaced':
      outage.set('This account has joined from another tab.');
      break;
    default:
      questions.set([...questions.value, { ...message, id: ++lastId }]);
  }
}

export function join(): void {
  connect({
    opened() {
      send({ type: 'join', account: settings.value.account || null });
      sendCharacter();
    },
    message: receive,
    icon(image) {
      icon = image;
    },
    closed() {
      closeAll();
      questions.set([]);
      outage.set(outage.value ?? 'The link to the station is down. Is it still running?');
    },
  });
}

/** An empty `account` takes the first free one. */
export function rejoinAs(account: string): void {
  changeSettings({ account });
  location.reload();
}
