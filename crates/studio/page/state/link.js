// Share links. The fragment is `v1.` and then JSON, compressed as zlib, in URL-safe base64. Zlib's checksum shows damage.

import { fromBase64, toBase64 } from "./base64.js";
import { gameOf, record, viewOf } from "./checks.js";

/** @import {Game} from "../engine/protocol.js" */
/** @import {State, View} from "./store.js" */

const VERSION = 1;
const MOST_BYTES = 3_000_000;

/** @param {State} state */
export async function linkTo({ game, mode, hidden, opponent, side }) {
  const json = JSON.stringify({ game, mode: mode === "learn" ? "draw" : mode, hidden, opponent, side });
  const packed = await new Response(
    new Blob([json]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const code = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v${VERSION}.${code}`, location.href).href;
}

/** @param {string} code */
async function unpack(code) {
  const packed = new Blob([fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"))]);
  const reader = packed
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let piece = await reader.read(); !piece.done && json.length < MOST_BYTES; piece = await reader.read())
    json += piece.value;
  return JSON.parse(json);
}

/**
 * @param {string} fragment With its `#`.
 * @returns {Promise<View & {game: Game}>}
 */
export async function readLink(fragment) {
  const [, version, code] = fragment.match(/^#v(\d+)\.(.*)$/) ?? [];
  if (Number(version) > VERSION) throw new Error("it was made by a newer version of the studio");
  const content = Number(version) === VERSION && (await unpack(code).catch(() => undefined));
  if (!content) throw new Error("it is damaged or cut short");
  const stored = record(content, "content");
  return { ...viewOf(stored), game: gameOf(stored.game) };
}
