// Players' names, as people type and paste them. The server and the portal must spell them alike.

/** Controls, half surrogates and invisible spaces. Joiners stay, as Persian spelling and emoji need them. */
const UNWANTED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The name as it is listed: composed, without hidden characters, and with single spaces. It is empty if nothing shows. */
export function tidyName(typed) {
  const words = typed.split(/\p{White_Space}/u).map((word) => word.replace(UNWANTED, ''));
  const name = words.filter(Boolean).join(' ').normalize('NFC');
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(INVISIBLE, '')) ? name : '';
}

/** What two spellings of one name share, whatever their case, width or kind of apostrophe. */
const nameKey = (name) =>
  name.normalize('NFKC').replace(INVISIBLE, '').replace(/[‘’ʼ]/g, "'").toUpperCase().toLowerCase();

/** The id of a name's account. */
export async function accountKey(name) {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(nameKey(name)));
  return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
