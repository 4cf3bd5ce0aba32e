/** Undoes what chat apps, mail and redirectors do to a link. */

const MOST_ENCODINGS = 3;
const OUR_NAMES = "(?:check|block|beat)=";

/** Each thing that the text may have been before it was changed, the likeliest first. */
export function possibleOriginals(text: string): string[] {
  const layers = [text];
  for (let count = 0; count < MOST_ENCODINGS; count++) layers.push(decoded(layers[count] as string));
  const mended = layers.map(mend);
  return [...new Set([mend(text), text, ...mended, ...mended.map(unwrap)])];
}

/** Leaves alone an escape that is cut short. */
function decoded(text: string): string {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

function mend(text: string): string {
  return (
    text
      // Invisible places to break a line, and Markdown's escapes.
      .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]|<wbr\/?>|\\(?=[_&#=?.*-])/g, "")
      .replace(/[？＆＃＝]/g, (sign) => sign.normalize("NFKC"))
      .replace(/&(?:(?:amp|#0*38|#x26)(?:;|%3B))+/gi, "&")
      .replace(new RegExp(`%(?:26|3F)(?=${OUR_NAMES})`, "gi"), "&")
      .replace(/(?:%23|#)ghost(?:=|%3D)/gi, "#ghost=")
      // A tracker's query, joined on as if there were none.
      .replace(/\?(?=\w+=)/g, "&")
  );
}

/** Mail breaks a long line, and may quote each piece. */
function unwrap(text: string): string {
  return text.replace(/ *(?:[\r\n]|%0[AD])[\s>]*/gi, "");
}
