// WebKitGTK's MiniBrowser, driven by plain W3C WebDriver on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, installOrAdvise } from '../../scripts/browser.mjs';
import { listen } from '../../scripts/static-server.mjs';
import { until } from '../hosts/support/player.mjs';
import { DESKTOP, halfway } from '../hosts/support/tab.mjs';

const KEYS = { Tab: '\uE004', Enter: '\uE007', Escape: '\uE00C', ArrowRight: '\uE014' };

/** Debian keeps it in the folder of the machine's architecture. */
function miniBrowser() {
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))];
  return ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0']
    .flatMap((name) => folders.map((folder) => join(folder, name, 'MiniBrowser')))
    .find(existsSync);
}

async function freePort() {
  const server = await listen(() => {});
  server.close();
  return new URL(server.url).port;
}

async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { name: `:${String(number).trim()}`, close: () => server.kill() };
}

function tabOf(send) {
  const act = (source) => send('POST', '/actions', { actions: [source] });
  const mouse = (...actions) =>
    act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const evaluate = (expression) =>
    send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  return {
    open: (url) => send('POST', '/url', { url }),
    evaluate,
    click: (point) => mouse(moveTo(point), down, up),
    drag: (from, to) => mouse(moveTo(from), down, moveTo(halfway(from, to)), moveTo(to), up),
    press: (key) =>
      act({
        type: 'key',
        id: 'keyboard',
        actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      }),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
  };
}

export async function launchWebKit() {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('Xvfb')) {
    installOrAdvise(
      ['webkit2gtk-driver', 'xvfb'],
      'WebKit is driven on Linux only. On Debian run "sudo apt-get install webkit2gtk-driver xvfb".',
    );
  }
  const port = await freePort();
  const display = await startDisplay();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display.name, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  const stop = () => {
    driver.kill();
    display.close();
  };

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await until(() => request('GET', '/status').catch(() => false), 'WebKitWebDriver answers');
    const options = { binary: miniBrowser(), args: ['--automation'] };
    const { sessionId, capabilities } = await request('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
    await send('POST', '/window/rect', { width: DESKTOP.width, height: DESKTOP.height + 50 });
    return {
      version: capabilities.browserVersion,
      tab: tabOf(send),
      close: () => send('DELETE', '').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
