/** One tab of the practice station, used as a person would. */
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';

/** How long anything may take, on a machine that is busy with other work. */
export const PATIENCE = 60_000;

/** Tiles that have no example and that the can's window does not cover. East of WALL is a wall too. */
export const WALL = { x: 2, y: 5 };
export const WINDOW = { x: 7, y: 9 };
export const POSTER = { x: 11, y: 5 };
export const FLOOR = { x: 6, y: 7 };

/** Tries `check` until it stops throwing, and gives its result. */
export async function eventually(check, patience = PATIENCE) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}

/** The `[r, g, b, a]` pixels of a canvas, or of its `[x, y, w, h]` area, from the top left. */
export async function canvasPixels(canvas, area) {
  const { width, bytes } = await canvas.evaluate((source, part) => {
    // Reading a copy leaves the page's own canvas as the browser set it up.
    const [x, y, width, height] = part ?? [0, 0, source.width, source.height];
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(source, -x, -y);
    return { width, bytes: pen.getImageData(0, 0, width, height).data.join() };
  }, area);
  const all = bytes.split(',').map(Number);
  const pixels = Array.from({ length: all.length / 4 }, (_, at) => all.slice(4 * at, 4 * at + 4));
  return { width, pixels };
}

/** The server's waits, in seconds. */
export const WAITS = {
  libraryWrite: 1,
  preview: 0.6,
  freehandRedraw: 1.5,
  paintStart: 3,
  touches: 5,
  salonRequest: 10,
};

/** Moves the game's clock forward on the station that `page` is showing. */
export async function skipTime(page, seconds) {
  const url = new URL(`/skip-time/${Math.round(seconds * 1000)}`, page.url());
  assert.equal((await fetch(url, { method: 'POST' })).status, 200);
}

export function button(within, name) {
  return within.getByRole('button', { name, exact: true });
}

export class Player {
  constructor(page) {
    this.page = page;
    this.hands = page.getByRole('toolbar', { name: 'Hands' });
    this.view = page.getByRole('img', { name: 'The station' });
    this.sidebar = page.getByRole('complementary');
    this.chat = page.getByRole('log', { name: 'Chat' });
  }

  /** The frame of the open window with this interface. */
  window(name) {
    return this.page.locator(`.Frame[data-interface="${name}"]`);
  }

  async #opened(name) {
    await this.window(name).waitFor();
    return this.window(name);
  }

  async close(window) {
    await button(window, 'Close window').click();
    await window.waitFor({ state: 'detached' });
  }

  /** Opens the can, on its Custom Graffiti tab. */
  async openCan() {
    await button(this.hands, 'Open the can').click();
    const can = await this.#opened('Crayon');
    await can.getByText('Custom Graffiti', { exact: true }).click();
    await button(can, 'New').waitFor();
    return can;
  }

  async openStudio() {
    await button(await this.openCan(), 'New').click();
    return this.#opened('GraffitiEditor');
  }

  async openFreehand(tile) {
    const can = await this.openCan();
    await button(can, 'Freehand').click();
    await this.sprayArmed(tile);
    return this.#opened('GraffitiEditor');
  }

  /** Waits for the can to be armed, closes its window, and clicks `tile`. */
  async sprayArmed(tile) {
    await button(this.window('Crayon'), 'Disarm').waitFor();
    await this.close(this.window('Crayon'));
    await this.click('Spray', tile);
  }

  async openManager() {
    await button(this.sidebar, 'Manager').click();
    return this.#opened('GraffitiAdminPanel');
  }

  /** A tile's column and row in the view. */
  async #cell({ x, y }) {
    const [left, top] = (await this.view.getAttribute('data-corner')).split(' ').map(Number);
    return [x - left, top - y];
  }

  /** Clicks a tile with a tool of the hotbar, such as Walk or Spray. */
  async click(tool, tile) {
    await button(this.hands, tool).click();
    const side = (await this.view.boundingBox()).width / 15;
    const [x, y] = (await this.#cell(tile)).map((at) => (at + 0.5) * side);
    await this.view.click({ position: { x, y } });
  }

  /** A tile as it is drawn, paint and all. */
  async tilePixels(tile) {
    const [x, y] = await this.#cell(tile);
    return (await canvasPixels(this.view, [32 * x, 32 * y, 32, 32])).pixels;
  }

  /** Waits for a line of chat. */
  async said(text) {
    await this.chat.getByText(text).last().waitFor();
  }
}

/** Clicks each `[x, y]` on an editor's one-tile canvas. With `joined`, drags through them instead. */
export async function pointAt(editor, points, { joined = false } = {}) {
  const { mouse } = editor.page();
  const box = await editor.getByRole('application', { name: 'Canvas' }).boundingBox();
  const side = box.width / 32;
  const onScreen = ([x, y]) => [box.x + (x + 0.5) * side, box.y + (y + 0.5) * side];
  for (const [at, point] of points.map(onScreen).entries()) {
    if (joined) {
      await mouse.move(...point);
      if (at === 0) await mouse.down();
    } else await mouse.click(...point);
  }
  if (joined) await mouse.up();
}

export function swatch(editor, color) {
  return button(editor.getByRole('group', { name: 'Default colours' }), color);
}
