import { handOver } from "../../files";
import type { Parts } from "./parts";
import { syllablesOf } from "./syllables";

handOver<Parts["pinyin"]>(syllablesOf);
