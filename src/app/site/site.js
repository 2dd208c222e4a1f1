// Your own script. It runs after the game's, and hears all of the table's events.

// document.querySelector('klondike-solitaire').addEventListener('klondike-win', ({ detail }) => {
//   console.log(`Won with ${detail.score} points`);
// });
