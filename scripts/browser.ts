import { type Browser, chromium as playwright } from 'playwright-core';
import { chromium } from './setup/system.js';

/** Tests and benchmarks use loopback only, so Chromium's own traffic is turned off. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launchChromium(): Promise<Browser> {
  return playwright.launch({ executablePath: chromium(), args: CHROMIUM_FLAGS });
}
