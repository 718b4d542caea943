// A client for `total10 serve`. It needs Node 18 or later, and no package.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export class Total10 {
  #server;
  #waiting = new Map();
  #lastId = 0;
  #ended = null;

  // `command` starts total10, as in ["python", "-m", "total10"].
  constructor(command = ["total10"]) {
    const [program, ...args] = command;
    this.#server = spawn(program, [...args, "serve"], { stdio: ["pipe", "pipe", "inherit"] });
    this.#server.on("error", (error) => this.#end(`cannot start ${program}: ${error.message}`));
    this.#server.on("close", () => this.#end("total10 serve has ended"));
    this.#server.stdin.on("error", () => this.#end("total10 serve has ended"));
    createInterface({ input: this.#server.stdout }).on("line", (line) => {
      const { id, result, error } = JSON.parse(line);
      // Replies come in order, so one to a request that could not be read is for the oldest.
      const key = id ?? this.#waiting.keys().next().value;
      const { resolve, reject } = this.#waiting.get(key);
      this.#waiting.delete(key);
      if (error) reject(Object.assign(new Error(error.message), error));
      else resolve(result);
    });
  }

  // A promise of the result. An error has the reply's `code`, `message` and `data`.
  call(method, params = {}) {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const id = ++this.#lastId;
      const line = JSON.stringify({ jsonrpc: "2.0", id, method, params });
      this.#waiting.set(id, { resolve, reject });
      this.#server.stdin.write(line + "\n");
    });
  }

  // The server answers what it has been sent, and exits.
  close() {
    this.#server.stdin.end();
  }

  #end(message) {
    this.#ended ??= new Error(message);
    for (const { reject } of this.#waiting.values()) reject(this.#ended);
    this.#waiting.clear();
  }
}
