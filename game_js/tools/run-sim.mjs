// Usage: run-sim.mjs BUNDLE JOB. Reads a JSON list of requests on stdin, and prints the list of their results.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { runInThisContext } from "node:vm";

const [bundle, job] = process.argv.slice(2);
runInThisContext(readFileSync(bundle, "utf8"));
const requests = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(requests.map((request) => globalThis.simJobs[job](request))));
