import { handOver } from "../../files";
import type { Parts } from "./parts";
import { readXlsx } from "./read-xlsx";
import { writeXlsx } from "./write-xlsx";

handOver<Parts["xlsx"]>({ read: readXlsx, write: writeXlsx });
