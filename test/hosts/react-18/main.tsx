import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'klondike-solitaire-element';
import type { KlondikeEventMap, KlondikeSolitaire } from 'klondike-solitaire-element';

function App() {
  const [moves, setMoves] = useState(0);
  const [lang, setLang] = useState('en');
  const [paused, setPaused] = useState(false);

  const table = useRef<KlondikeSolitaire>(null);
  useEffect(() => {
    const element = table.current!;
    const onMove = ({ detail }: KlondikeEventMap['klondike-move']) => setMoves(detail.moveCount);
    element.addEventListener('klondike-move', onMove);
    return () => element.removeEventListener('klondike-move', onMove);
  }, []);

  return (
    <>
      <p>
        <button id="spanish" onClick={() => setLang('es')}>
          Español
        </button>
        <button id="pause" onClick={() => setPaused(!paused)}>
          Pause
        </button>
        Moves: <output>{moves}</output>
      </p>
      <klondike-solitaire ref={table} deal={2} lang={lang} paused={paused} readonly={false} />
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
