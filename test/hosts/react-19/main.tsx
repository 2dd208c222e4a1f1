import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'klondike-solitaire-element';

function App() {
  const [moves, setMoves] = useState(0);
  const [lang, setLang] = useState('en');
  return (
    <>
      <p>
        <button id="spanish" onClick={() => setLang('es')}>
          Español
        </button>
        Moves: <output>{moves}</output>
      </p>
      <klondike-solitaire
        deal={2}
        draw={1}
        lang={lang}
        messages={{ newGame: 'Shuffle' }}
        onklondike-move={({ detail }) => setMoves(detail.moveCount)}
      />
    </>
  );
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
