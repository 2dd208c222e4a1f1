/** The app's page. It uses the tag as any host would, and runs before the tag is defined. */
import { followFelt, followLanguage } from './appearance.js';
import { openLink } from './link.js';
import { keepOffline, keepStorage, useWorkerFile } from './offline.js';

const table = document.querySelector('klondike-solitaire')!;

followLanguage(table);
followFelt(table);
openLink(table, document.querySelector('[role=alert]')!);
useWorkerFile(table);
keepStorage(table);
keepOffline();
