/** The demo's `share-url`: the app, with all that makes a game the same for a friend. */
export const SHARE_URL =
  'dist/app/?deal={deal}&date={date}&draw={draw}&passes={passes}&scoring={scoring}&undo-limit={undo-limit}';
