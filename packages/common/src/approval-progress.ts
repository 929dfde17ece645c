interface ApprovalProgress {
  approvals: readonly unknown[];
  requiredCount: number;
  group: string | undefined;
}

/** Formats how many approvals a call has and requires, such as "1 of 2 approvals from finance". */
export function formatApprovalProgress({ approvals, requiredCount, group }: ApprovalProgress): string {
  const counts = `${approvals.length} of ${requiredCount} ${requiredCount === 1 ? "approval" : "approvals"}`;
  return group === undefined ? counts : `${counts} from ${group}`;
}
