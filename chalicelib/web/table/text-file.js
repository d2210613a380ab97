// Reading a file that a person has saved.

import { Problem } from "../api.js";
import { t } from "../language.js";

/** No list that the server takes is larger than this, even in UTF-16. */
const LARGEST_FILE = 512 * 1024;

/** Text as Notepad and Excel save it: UTF-8, UTF-16 or Shift_JIS. @param {File} file */
export async function readText(file) {
  if (file.size > LARGEST_FILE)
    throw new Problem({ detail: t("That file is too large for a word list.", "単語リストにはファイルが大きすぎます。") });
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (const encoding of encodingsOf(bytes)) {
    const text = decode(bytes, encoding);
    if (text?.trim() && !text.includes("\0")) return text;
  }
  const detail = t(
    "That file holds no text. Save it as text or CSV, in UTF-8, UTF-16 or Shift_JIS.",
    "ファイルから文字を読み取れません。UTF-8、UTF-16、Shift_JIS のテキストか CSV で保存してください。",
  );
  throw new Problem({ detail });
}

/** @param {Uint8Array} bytes */
function encodingsOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ["utf-16le"];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ["utf-16be"];
  if (!bytes.includes(0)) return ["utf-8", "shift_jis"];
  // Only UTF-16 has zero bytes. Without a byte order mark, its line ends and commas show the order.
  return ["utf-16le", "utf-16be"].filter((encoding) => /[\n\r\t,、;]/.test(decode(bytes, encoding) ?? ""));
}

/** @param {Uint8Array} bytes @param {string} encoding */
function decode(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
