import { defineBoard } from '../board/board.js';
import { define } from '../board/define.js';
import { KlondikeViewer } from './klondike-viewer.js';

export function defineViewer(): void {
  defineBoard();
  define('klondike-viewer', KlondikeViewer);
}
