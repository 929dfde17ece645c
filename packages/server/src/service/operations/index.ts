import type { Operation } from "../operation.ts";
import { decisionOperations } from "./decisions.ts";
import { documentOperations } from "./documents.ts";
import { journalOperations } from "./journal.ts";
import { orderOperations } from "./orders.ts";

/** All API operations. None of them approves, rejects, suspends, resumes or changes a document. */
export const OPERATIONS: readonly Operation[] = [
  ...decisionOperations,
  ...orderOperations,
  ...documentOperations,
  ...journalOperations,
];
