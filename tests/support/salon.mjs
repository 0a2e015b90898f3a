/** Character setup and the salon on the practice station, used as a person would. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, eventually, pointAt, skipTime, WAITS } from './player.mjs';

const INTERFACES = {
  Hair: 'CustomHairEditor',
  'Facial hair': 'CustomFacialHairEditor',
  Markings: 'CustomMarkingsEditor',
  Tattoo: 'CustomMarkingsEditor',
};

/** The sidebar, on its page for hair and tattoos. */
export async function salonPage(player) {
  await button(player.sidebar, 'Hair and tattoos').click();
  return player.sidebar;
}

async function opened(player, what) {
  const editor = player.window(INTERFACES[what]);
  await editor.waitFor();
  return editor;
}

/** Opens the editor for Hair, Facial hair or Markings. */
export async function openSetup(player, what) {
  await button(await salonPage(player), what).click();
  return opened(player, what);
}

/** Sets Taur body, Dipped hair, Jacket or Hand mirror, and waits for the station to agree. */
export async function setOption(player, name, isOn) {
  const box = (await salonPage(player)).getByRole('checkbox', { name });
  if ((await box.isChecked()) !== isOn) await box.click();
  await eventually(async () => assert.equal(await box.isChecked(), isOn));
}

export async function answer(player, choice) {
  await button(player.page.getByRole('dialog', { name: 'Custom style' }), choice).click();
}

const accountOf = (player) => player.page.evaluate(() => sessionStorage.getItem('account'));

async function tileOf(player, account) {
  const marker = player.page.locator(`[data-account="${account}"]`);
  const [x, y] = (await marker.getAttribute('data-tile')).split(' ').map(Number);
  return { x, y };
}

/** Uses the tool for Hair, Facial hair or a Tattoo on the recipient. */
export async function offerWork(artist, recipient, what) {
  const tile = await tileOf(artist, await accountOf(recipient));
  await artist.click(what === 'Tattoo' ? 'Tattoo' : 'Scissors', tile);
  if (what !== 'Tattoo') await answer(artist, what);
}

/** As `offerWork`, with the recipient agreeing. Gives the artist's editor. */
export async function startWork(artist, recipient, what) {
  await offerWork(artist, recipient, what);
  if (artist !== recipient) await answer(recipient, 'Continue');
  return opened(artist, what);
}

/** The pixels of the tile that `account` stands on, as `player` sees it. */
export async function wornPixels(player, account) {
  return player.tilePixels(await tileOf(player, account));
}

export function sidecar(station, account) {
  const file = join(station.data, 'player_saves', account[0], account, 'custom_sprites.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

export async function pickColor(page, color) {
  const dialog = page.getByRole('dialog', { name: 'Choose a colour' });
  await dialog.getByLabel('Colour').fill(color);
  await button(dialog, 'OK').click();
}

/** Saves a Custom colour through the game's dialog, and paints with it. */
export async function mixColor(editor, color) {
  await button(editor, 'Add custom colour').click();
  await pickColor(editor.page(), color);
  await button(editor.getByRole('group', { name: 'Custom colours' }), color).click();
}

/** Drags through the points, waits for the server to acknowledge that, and has it redraw at once. */
export async function stroke(editor, ...points) {
  await pointAt(editor, points, { joined: true });
  await editor.locator('[data-waiting="0"]').waitFor();
  await skipTime(editor.page(), WAITS.preview);
}

/** A stored layer's Front view, as `{ 'x,y': colour }`. It is decoded without the package's codec. */
export function storedPaint({ palette, version }, { dirs }) {
  const width = version === 3 ? 64 : 32;
  assert.match(dirs[2], /^r/);
  const runs = dirs[2].slice(1).match(/../g);
  const indices = runs.flatMap(([count, index]) => Array(Number.parseInt(count, 16)).fill(+index));
  const entry = (index, at) => [`${at % width},${Math.floor(at / width)}`, palette[index - 1]];
  return Object.fromEntries(indices.map(entry).filter(([, color]) => color));
}

export async function chooseStyle(editor, style) {
  await button(editor, 'Hairstyle').click();
  await button(editor.page().getByRole('dialog', { name: 'Choose a hairstyle' }), style).click();
}

export async function saveAndClose(editor) {
  await button(editor, 'Save and close').click();
  await editor.waitFor({ state: 'detached' });
}

export async function addAppendage(editor, name, zone) {
  await button(editor, 'Add appendage').click();
  await editor.getByRole('textbox', { name: 'Appendage name' }).fill(name);
  await editor.page().keyboard.press('Enter');
  await button(editor, zone).click();
}

/** Presses Finish once the cooldown between salon requests is over. Gives the recipient's mirror. */
export async function finishWork(editor, recipient) {
  await skipTime(editor.page(), WAITS.salonRequest);
  await button(editor, 'Finish').click();
  const mirror = recipient.window('CustomSpriteMirror');
  await mirror.waitFor();
  return mirror;
}
