export const fetchData = (name) => fetch(new URL(`../data/${name}`, import.meta.url));

/** Six deals, each with a draw count and every move to the win. */
export const wonGames = await (await fetchData('won-games.json')).json();
