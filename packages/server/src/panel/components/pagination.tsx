import { formatNumber } from "@spanward/common/text";

const PAGE_SIZE = 50;

/** Returns the items on `requestedPage`, clamped to the valid range, and the pagination links. */
export function paginate<Item>(items: Item[], requestedPage: string | undefined) {
  const pageCount = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const requestedNumber = Math.trunc(Number(requestedPage)) || 1;
  const page = Math.min(Math.max(requestedNumber, 1), pageCount);
  const pager = pageCount > 1 && (
    <nav class="pager" aria-label="Pages">
      <span class="muted">
        Page {formatNumber(page)} of {formatNumber(pageCount)}
      </span>
      {page > 1 && (
        <a class="button" href={`?page=${page - 1}`}>
          Previous
        </a>
      )}
      {page < pageCount && (
        <a class="button" href={`?page=${page + 1}`}>
          Next
        </a>
      )}
    </nav>
  );
  return { pageItems: items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), pager };
}
