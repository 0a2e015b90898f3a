/** No stroke is lost to a slow link and the game's act limits. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { paintOfLayers } from '../support/paint.mjs';
import { button, eventually, pointAt, swatch } from '../support/player.mjs';
import { startStation } from '../support/station.mjs';

const COLORS = ['#e43b44', '#feae34', '#63c74d', '#0099db', '#b55088', '#ffffff', '#3e2731'];
const DOTS = 400;
const DOTS_A_COLOR = 8;

const station = await startStation();
after(() => station.close());

for (const [account, patches] of [['ours', true], ['plain', false]]) {
  test(`${DOTS} quick dots reach the saved piece, with patches ${patches ? 'on' : 'off'}`, async () => {
    const player = await station.join({ account, patches, latency: 300, merge: true });
    const sent = [];
    const network = await player.page.context().newCDPSession(player.page);
    network.on('Network.webSocketFrameSent', ({ response }) => sent.push(JSON.parse(response.payloadData).type));
    await network.send('Network.enable');

    const editor = await player.openStudio();
    const expected = {};
    for (let first = 0; first < DOTS; first += DOTS_A_COLOR) {
      const color = COLORS[(first / DOTS_A_COLOR) % COLORS.length];
      // 37 shares no factor with 1,024, so no pixel comes twice.
      const places = Array.from({ length: DOTS_A_COLOR }, (_, at) => (37 * (first + at)) % 1024);
      const points = places.map((place) => [place % 32, place >> 5]);
      await swatch(editor, color).click({ force: true });
      await pointAt(editor, points);
      for (const point of points) expected[point] = color;
    }
    await button(editor, 'Save').click();

    const { piece } = await eventually(() => station.library(account).pieces.g1);
    assert.equal(Object.keys(expected).length, DOTS);
    assert.deepEqual(paintOfLayers(piece), [expected]);
    assert.doesNotMatch(await player.chat.textContent(), /dropped/);
    assert.equal(sent.includes('act/edits'), patches, [...new Set(sent)].join());
    await player.page.close();
  });
}
