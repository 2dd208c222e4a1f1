// The two calls to the challenge's server. A failure throws an error whose message is fit for the player.

async function call(path, options) {
  let response, answer;
  try {
    response = await fetch(path, options);
    answer = await response.json();
  } catch {
    throw new Error('The challenge’s server did not answer. Check that it is running, and try again.');
  }
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

export const getChallenge = () => call('api/challenge');

export const sendWin = (claim) =>
  call('api/wins', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(claim),
  });
