// Playwright runs under Node: under bun 1.3.5 a second launch can hang.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

// Everything here stays on loopback, so Chromium's own traffic is turned off.
const args = JSON.parse(readFileSync(new URL('chromium-flags.json', import.meta.url), 'utf8'));

export function launchChromium() {
  if (!process.env.CHROMIUM) throw new Error('Set CHROMIUM to the browser, as `npm test` does.');
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

/** A new, empty page whose clock ticks in 5 us, as only an isolated one's does. */
export async function blankPage(browser) {
  const page = await browser.newPage();
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  await page.route('**', (route) => route.fulfill({ headers, contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  return page;
}
