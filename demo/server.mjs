// `npm start`: serves the demo on 127.0.0.1, on port 8000 or the next free one, or else on exactly `PORT`.
import { existsSync } from 'node:fs';
import { listen } from '../scripts/static-server.mjs';

const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => 8000 + index);

function stop(message) {
  console.error(message);
  process.exit(1);
}

function portsToTry(asked) {
  if (!asked) return USUAL_PORTS;
  if (!/^\d+$/.test(asked) || Number(asked) > 65535)
    stop(`PORT must be a number from 0 to 65535, not "${asked}".`);
  return [Number(asked)];
}

async function listenOnFirstFree(handle, ports) {
  for (const port of ports) {
    try {
      return await listen(handle, port);
    } catch (error) {
      if (error.code !== 'EADDRINUSE') stop(`Port ${port} cannot be used: ${error.message}`);
      console.error(`Port ${port} is taken.`);
    }
  }
  stop('Set PORT to a free port, or to 0 for any.');
}

const ports = portsToTry(process.env.PORT?.trim());
if (!existsSync(new URL('../dist/app/index.html', import.meta.url)))
  stop('The element is not built. Run "npm start", which builds it first.');

// The site imports the built package, so it can be loaded only after the check above.
const { createSite } = await import('./server/site.mjs');
const { url } = await listenOnFirstFree(createSite(), ports);
console.log(`The app is at ${url}/dist/app/\nThe demo is at ${url}/`);
