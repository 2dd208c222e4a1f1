// Finds the Chrome or Chromium that the tests and benchmarks drive.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], 'Google/Chrome/Application/chrome.exe')),
];

const isRoot = process.getuid?.() === 0;

/** Flags for an unattended browser. Chromium refuses to start its sandbox as root. */
export const chromeArgs = [
  '--no-first-run',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Each new window would load the pages of its address bar, which takes seconds of processor time.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The full path of the first of `commands` that is on PATH. */
export function findOnPath(...commands) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/** Installs Debian packages when that is possible, and otherwise throws `advice`. */
export function installOrAdvise(packages, advice) {
  if (!isRoot || !findOnPath('apt-get')) throw new Error(advice);
  console.log(`Installing ${packages.join(', ')} with apt-get`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], options);
}

/** The path of Chrome or Chromium: `CHROME_PATH`, then PATH, then the usual places, then Debian's package. */
export function chromePath() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", but there is no such file.`);
  }
  const find = () => findOnPath(...COMMANDS) ?? USUAL_PLACES.find(existsSync);
  if (!find()) {
    installOrAdvise(
      ['chromium'],
      'No Chrome or Chromium was found. On Debian run "sudo apt-get install chromium"; elsewhere install ' +
        'Google Chrome. If you have one in an unusual place, set CHROME_PATH to its executable.',
    );
  }
  return find();
}
