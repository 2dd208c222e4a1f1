// Only compiled: what JSX accepts for the tag and the component, and what it rejects.
import { createRef } from 'react';
import { KlondikeGame, type KlondikeSolitaire } from 'klondike-solitaire-element';
import { KlondikeSolitaire as Table, KlondikeViewer as Viewer } from 'klondike-solitaire-element/react';

export const accepted = [
  <klondike-solitaire key="a" id="a" className="table" style={{ height: 600 }} lang="es" />,
  <klondike-solitaire deal={7} draw="3" scoring="vegas" undo-limit="unlimited" four-color sound={false} />,
  <klondike-solitaire ref={createRef<KlondikeSolitaire>()} game={new KlondikeGame()} />,
  <klondike-solitaire onklondike-win={({ detail }) => detail.score.toFixed()}>
    <p slot="win">Well played</p>
  </klondike-solitaire>,
  <klondike-solitaire
    no-toolbar
    no-win-dialog=""
    paused="false"
    locked="draw passes"
    card-images="/deck/{card}.svg"
  />,
  <Table key="a" id="a" className="table" style={{ height: 600 }} lang="es" />,
  <Table deal={7} draw={3} undoLimit="unlimited" noToolbar cardImages={(card) => card.toLowerCase()} />,
  <Table ref={createRef<KlondikeSolitaire>()} game={new KlondikeGame()} state={null} />,
  <Table onWin={({ detail }) => detail.score.toFixed()} onBeforeDeal={({ detail }) => detail.reason} />,
  <Table onError={({ detail }) => detail.code} onChange={({ detail }) => detail} />,
  <klondike-viewer puzzle step="last" four-color onklondike-step={({ detail }) => detail.step.toFixed()}>
    Deal: 14
  </klondike-viewer>,
  <Viewer text="Deal: 14" step={2} largePrint onSolved={({ detail }) => detail.mistakes.toFixed()} />,
];

export const rejected = [
  // @ts-expect-error: a step is a number or last
  <klondike-viewer step="first" />,
  // @ts-expect-error: the viewer has no win
  <Viewer onWin={() => {}} />,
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
  // @ts-expect-error: only the property takes a function
  <klondike-solitaire card-images={() => ''} />,
  // @ts-expect-error: a flag is true or false
  <klondike-solitaire no-toolbar="yes" />,
  // @ts-expect-error: a draw is of 1 or 3
  <Table draw={7} />,
  // @ts-expect-error: a win's detail has no `flipped`
  <Table onWin={({ detail }) => detail.flipped} />,
  // @ts-expect-error: statistics are read-only
  <Table statistics={[]} />,
  // @ts-expect-error: a method is no prop
  <Table undo={() => true} />,
];
