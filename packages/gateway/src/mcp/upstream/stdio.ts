import type { ChildProcess, ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import spawn from "cross-spawn";
import { describeError, logMessage, masker } from "../log.ts";
import { MAX_MESSAGE_BYTES } from "../messages.ts";
import type { ReadCredentials } from "./credentials.ts";
import type { Upstream, UpstreamConnection, UpstreamListener } from "./types.ts";

/** The time from closing the child's input to SIGTERM, and from SIGTERM to SIGKILL. */
const SHUTDOWN_STEP_MS = 1000;

/** With its own process group, a server that `npx` or a shell started is signalled together with its parent. */
const HAS_PROCESS_GROUPS = process.platform !== "win32";

function sendSignal(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid !== undefined) process.kill(-child.pid, signal);
    else child.kill(signal);
  } catch {
    // Every process of the group has exited.
  }
}

function forwardMaskedStderr(stderr: Readable): void {
  const incrementalMasker = masker.incremental();
  stderr
    .setEncoding("utf8")
    .on("data", (chunk: string) => process.stderr.write(incrementalMasker.write(chunk)))
    .on("close", () => process.stderr.write(incrementalMasker.end()));
}

function connectChild(child: ChildProcessWithoutNullStreams, listener: UpstreamListener): UpstreamConnection {
  let failure: string | undefined;
  let shutdown: Promise<void> | undefined;
  const closed = new Promise<void>((resolve) => {
    child.once("close", (code, signal) => {
      resolve();
      listener.onExit(failure ?? `The upstream server exited with ${signal ?? `status ${code}`}.`);
    });
  });

  async function stopChild(): Promise<void> {
    child.stdin.end();
    const timers = [
      setTimeout(() => sendSignal(child, "SIGTERM"), SHUTDOWN_STEP_MS),
      setTimeout(() => {
        sendSignal(child, "SIGKILL");
        // A descendant in another process group may keep these pipes open.
        child.stdout.destroy();
        child.stderr.destroy();
      }, 2 * SHUTDOWN_STEP_MS),
    ];
    await closed;
    for (const timer of timers) clearTimeout(timer);
  }
  const close = () => (shutdown ??= stopChild());

  child.on("error", (error) => {
    failure = `The upstream server could not be started: ${describeError(error)}`;
  });
  child.once("exit", close);
  forwardMaskedStderr(child.stderr);

  // The framing is symmetrical. The SDK's client transport would hide the exit status and the process group.
  const transport = new StdioServerTransport(child.stdout, child.stdin, { maxBufferSize: MAX_MESSAGE_BYTES });
  transport.onmessage = listener.onMessage;
  transport.onerror = (error) => {
    if (child.pid !== undefined)
      logMessage(`Invalid exchange with the upstream server: ${describeError(error)}`);
  };
  transport.onclose = () => {
    child.stdout.resume();
    void close();
  };
  void transport.start();
  // Each write that waits for the pipe to drain adds listeners.
  child.stdin.setMaxListeners(0);
  // A write fails only when the child is exiting, and `onExit` then reports the cause.
  return { send: (message) => transport.send(message).catch(() => {}), close };
}

/** Each connection starts one child process. Credentials are read once, before the first. */
export async function createStdioUpstream(
  [command = "", ...args]: string[],
  environment: Record<string, string>,
  readCredentials: ReadCredentials,
): Promise<Upstream> {
  const env = { ...environment, ...Object.fromEntries(await readCredentials()) };
  const options = { env, detached: HAS_PROCESS_GROUPS, windowsHide: true };
  return {
    transport: "stdio",
    connect: (listener) =>
      connectChild(spawn(command, args, options) as ChildProcessWithoutNullStreams, listener),
  };
}
