// Reads a JSON list of pages, each a list of expressions, and prints their values in that shape.
import { json } from 'node:stream/consumers';
import { blankPage, launchChromium } from './browser.mjs';

const pages = await json(process.stdin);
const browser = await launchChromium();
const results = [];
for (const expressions of pages) {
  const page = await blankPage(browser);
  // A new renderer keeps both cores busy for about a second, which would be timed too.
  await page.waitForTimeout(1500);
  const values = [];
  for (const expression of expressions) values.push(await page.evaluate(expression));
  results.push(values);
  await page.close();
}
await browser.close();
console.log(JSON.stringify(results));
