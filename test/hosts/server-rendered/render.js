// Renders the page in Node. Like a framework's server, it imports the same module as the browser does.
import { writeFileSync } from 'node:fs';
import { KlondikeGame } from 'klondike-solitaire-element';

const game = new KlondikeGame({ deal: 2 });

writeFileSync(
  'index.html',
  `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Rendered on a server</title>
    <link rel="stylesheet" href="placeholder.css" />
    <script type="module" async src="/klondike/klondike-solitaire.js"></script>
    <script type="module" src="page.js"></script>
  </head>
  <body>
    <p><button id="spanish">Español</button> Moves: <output>${game.moveCount}</output></p>
    <main><klondike-solitaire deal="${game.deal}"></klondike-solitaire></main>
    <footer>What follows the table stays where it is.</footer>
  </body>
</html>`,
);
