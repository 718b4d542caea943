/** The packed package, installed away from its sources. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const env = { ...process.env, FORCE_COLOR: "0" };

export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), "total10-"));

  constructor() {
    this.write("package.json", '{ "type": "module" }');
    const archive = this.run("npm", ["pack", "--silent", resolve(".")]);
    this.run("npm", ["install", "--silent", "--offline", "--no-audit", `./${archive}`]);
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.folder, name), text);
  }

  run(program: string, args: string[], input = ""): string {
    return execFileSync(program, args, { cwd: this.folder, encoding: "utf8", input, env }).trim();
  }

  /** One of this repository's own tools. */
  tool(name: string, ...args: string[]): string {
    return this.run(resolve("node_modules/.bin", name), args);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}
