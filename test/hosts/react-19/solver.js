import 'klondike-solitaire-element/worker';
