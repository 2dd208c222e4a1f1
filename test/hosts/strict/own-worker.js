const WORKER = '/klondike/klondike-worker.js';
const policy = window.trustedTypes?.createPolicy('klondike-worker', { createScriptURL: () => WORKER });

const table = document.querySelector('klondike-solitaire');
table.createWorker = () => new Worker(policy?.createScriptURL(WORKER) ?? WORKER);
