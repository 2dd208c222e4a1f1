/** The app's page. It uses the tag as any host would. The build puts it after the tag's script, in one file. */
import { followFelt, followLanguage } from './appearance.js';
import { keepScreenOn, takeKeys } from './device.js';
import { openLink, shareLinks } from './link.js';
import { keepOffline, keepStorage, useWorkerFile } from './offline.js';

const table = document.querySelector('klondike-solitaire')!;

followLanguage(table);
followFelt(table);
useWorkerFile(table);
keepStorage(table);
keepOffline();
keepScreenOn(table);
shareLinks(table);
void openLink(table);
void takeKeys(table);
