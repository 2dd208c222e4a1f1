/** All that the standalone script holds. */
export * from './index.js';
export * from './notation/index.js';
export * from './viewer/index.js';
