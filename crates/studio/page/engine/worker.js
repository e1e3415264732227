// A worker gets the compiled engine, and then requests. The engine posts its own answers.

import load, { answer } from "./wasm.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

addEventListener("message", async ({ data }) => {
  if (typeof data !== "string") {
    loaded = load({ module_or_path: data });
    return;
  }
  try {
    await loaded;
    answer(data);
  } catch {
    const error = { message: "this is too much for a browser", hint: "the program `hackenbush` can go further" };
    postMessage(JSON.stringify({ error }));
  }
});
