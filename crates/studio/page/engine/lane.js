// Asks the engine. All knowledge of the game is there.

import * as server from "./server.js";
import * as workers from "./workers.js";

/** @import {Api, Problem} from "./protocol.js" */

const transport = document.querySelector("meta[name=engine][content=worker]") ? workers : server;

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** One request at a time. A request that is replaced or stopped never settles, so no stale answer gets through. */
export class Lane {
  #work = new AbortController();

  stop() {
    this.#work.abort();
  }

  /**
   * @template {keyof Api} Name
   * @param {Name} name
   * @param {Api[Name][0]} fields
   * @param {(answer: Partial<Api[Name][1]>) => void} [watch] Is given the answer so far, whenever that grows.
   * @returns {Promise<Api[Name][1]>}
   */
  ask(name, fields, watch) {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const answer = /** @type {Api[Name][1]} */ ({});
    let over = false;
    return new Promise((resolve, reject) => {
      transport.send(JSON.stringify({ ask: name, ...fields }), signal, (message) => {
        if (over || signal.aborted) return;
        over = Boolean(message.done || message.error);
        if (message.error) reject(new Refusal(message.error));
        else if (message.done) resolve(answer);
        else {
          Object.assign(answer, message);
          watch?.(answer);
        }
      });
    });
  }
}
