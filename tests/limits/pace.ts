/** Flooding the 32-bit library on the game's clock, and counting what comes of it. */
import { expect } from 'bun:test';
import { readFileSync } from 'node:fs';
import { times } from '../../benches/samples.js';
import type { Effect, HostEvent, Round } from '../support/round.js';

export const SECONDS = 20;

const heapKiB = (round: Round) =>
  Number(readFileSync(`/proc/${round.pid}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)?.[1]);
export const ofType = (effects: Effect[], wanted: string) =>
  effects.filter(({ type }) => type === wanted);
export const count = (effects: Effect[], wanted: string) => ofType(effects, wanted).length;

/** Does `burst` on every tick, and gives the effects. The second half must take no more memory. */
export async function flood(
  round: Round,
  burst: (tick: number) => Promise<unknown>,
): Promise<Effect[]> {
  round.effects = [];
  let halfway = 0;
  for (let tick = 0; tick < SECONDS * 20; tick++) {
    if (tick === SECONDS * 10) halfway = heapKiB(round);
    await burst(tick);
    await round.tick();
  }
  expect(heapKiB(round) - halfway).toBeLessThan(128);
  return round.effects;
}

/** The flood got one effect of this type each `period` seconds, give or take one. */
export function expectPace(effects: Effect[], type: string, period: number): void {
  expect(count(effects, type)).toBeWithin(SECONDS / period - 1, SECONDS / period + 1.5);
}

export const ten = (round: Round, make: (at: number) => HostEvent) =>
  round.send(...times(10, make));
export const color = (number: number) => `#${(0x100000 + (number % 60)).toString(16)}`;
