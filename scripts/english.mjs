// Writes the English as JSON, for a translator to start from.
import { mkdirSync, writeFileSync } from 'node:fs';
import { assistantEnglish } from '../dist/lib/locales/en-assistant.js';
import { boardEnglish } from '../dist/lib/locales/en-board.js';
import { panelEnglish } from '../dist/lib/locales/en-panels.js';
import { replayEnglish, viewerEnglish } from '../dist/lib/locales/en-replay.js';
import { english } from '../dist/lib/locales/en.js';

const folder = new URL('../dist/locales/', import.meta.url);
const messages = {
  ...boardEnglish,
  ...english,
  ...assistantEnglish,
  ...panelEnglish,
  ...replayEnglish,
  ...viewerEnglish,
};

mkdirSync(folder, { recursive: true });
writeFileSync(new URL('en.json', folder), `${JSON.stringify(messages, null, 2)}\n`);
