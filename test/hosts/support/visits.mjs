// One Chromium for a test file, and for each test a fresh profile and a server of its own.
import { join } from 'node:path';
import { after, before } from 'node:test';
import { dist, hosts } from './installed.mjs';
import { Player } from './player.mjs';
import { serveSite } from './site.mjs';
import { launchChromium, tabOf } from './tab.mjs';

let browser;

before(async () => (browser = await launchChromium()));
after(() => browser?.close());

export async function serve(t, host, options) {
  const site = await serveSite({ folder: join(hosts, host), dist, ...options });
  t.after(() => site.close());
  return site;
}

export async function newTab(t) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  const workers = [];
  page.on('workercreated', (worker) => workers.push(worker.url()));
  return { ...tabOf(page), workers };
}

export async function visit(t, url, size) {
  const tab = await newTab(t);
  await tab.open(url, size);
  return new Player(tab).ready();
}

/** The address of each worker that the tab has had. An idle one may have ended since. */
export const workersOf = (player) => player.tab.workers;
