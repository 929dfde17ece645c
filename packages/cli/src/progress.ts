const BAR_WIDTH = 30;
const REDRAW_INTERVAL_MS = 100;

export interface Progress {
  update(doneBytes: number): void;
  clear(): void;
}

/** Draws a progress bar on standard error if that is a terminal, starting after `REDRAW_INTERVAL_MS`. */
export function showProgress(label: string, totalBytes: number | undefined): Progress {
  let lastDrawTime = performance.now();
  let isVisible = false;
  return {
    update(doneBytes) {
      if (!process.stderr.isTTY || performance.now() - lastDrawTime < REDRAW_INTERVAL_MS) return;
      lastDrawTime = performance.now();
      isVisible = true;
      const megabytes = `${(doneBytes / 1e6).toFixed(0)} MB`;
      process.stderr.write(
        `\r\x1b[K${label} ${totalBytes ? `${formatBar(doneBytes / totalBytes)} ` : ""}${megabytes}`,
      );
    },
    clear() {
      if (isVisible) process.stderr.write("\r\x1b[K");
      isVisible = false;
    },
  };
}

function formatBar(fraction: number): string {
  const filledWidth = Math.round(Math.min(fraction, 1) * BAR_WIDTH);
  return `${"█".repeat(filledWidth)}${"░".repeat(BAR_WIDTH - filledWidth)} ${Math.floor(Math.min(fraction, 1) * 100)}%`;
}
