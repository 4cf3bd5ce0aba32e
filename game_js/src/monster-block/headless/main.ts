/** The sim without a page, for any JavaScript engine: `simJobs.NAME(request)` takes and gives plain data. */
import { recordBot, replayHash, timesRealTime } from "./replays";
import { runTrial } from "./trial";

Object.assign(globalThis, { simJobs: { runTrial, recordBot, replayHash, timesRealTime } });
