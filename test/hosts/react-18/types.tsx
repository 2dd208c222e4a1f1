// Only compiled: what JSX accepts for the tag, and what it rejects.
import { createRef } from 'react';
import { KlondikeGame, type KlondikeSolitaire } from 'klondike-solitaire-element';

export const accepted = [
  <klondike-solitaire key="a" id="a" className="table" style={{ height: 600 }} lang="es" />,
  <klondike-solitaire deal={7} draw="3" scoring="vegas" undo-limit="unlimited" four-color sound={false} />,
  <klondike-solitaire ref={createRef<KlondikeSolitaire>()} game={new KlondikeGame()} />,
  <klondike-solitaire onklondike-win={({ detail }) => detail.score.toFixed()}>
    <p slot="win">Well played</p>
  </klondike-solitaire>,
];

export const rejected = [
  // @ts-expect-error: a draw is of 1 or 3
  <klondike-solitaire draw={2} />,
  // @ts-expect-error: there is no such scoring
  <klondike-solitaire scoring="golf" />,
  // @ts-expect-error: a win's detail has no `flipped`
  <klondike-solitaire onklondike-win={({ detail }) => detail.flipped} />,
  // @ts-expect-error: React's own props keep their types
  <klondike-solitaire className={3} />,
  // @ts-expect-error: there is no such property
  <klondike-solitaire jokers />,
];
