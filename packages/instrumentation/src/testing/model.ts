import { startLoopbackServer } from "@spanward/testing/loopback";

/**
 * Starts a chat model on loopback. It responds to a user message with `script.calls`, and to tool results with
 * "done".
 */
export async function startScriptedModel() {
  const script = { calls: [] };
  const server = await startLoopbackServer(({ body }) => {
    const { messages, stream } = JSON.parse(body.toString());
    const calls = messages.at(-1).role === "tool" ? [] : script.calls;
    const tool_calls = calls.map(({ id, name, args }, index) => ({
      index,
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    const message =
      calls.length > 0
        ? { role: "assistant", content: null, tool_calls }
        : { role: "assistant", content: "done" };
    const choice = { index: 0, finish_reason: calls.length > 0 ? "tool_calls" : "stop" };
    const reply = {
      id: `chatcmpl-${server.requests.length}`,
      created: 1,
      model: "scripted",
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    };
    if (!stream)
      return Response.json({ ...reply, object: "chat.completion", choices: [{ ...choice, message }] });
    const chunk = { ...reply, object: "chat.completion.chunk", choices: [{ ...choice, delta: message }] };
    return new Response(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`, {
      headers: { "content-type": "text/event-stream" },
    });
  });
  return {
    ...server,
    script,
    /** Returns the text of each tool message in the most recent request. */
    getToolMessages: () =>
      JSON.parse(server.requests.at(-1).body.toString())
        .messages.filter(({ role }) => role === "tool")
        .map(({ content }) =>
          typeof content === "string" ? content : content.map(({ text }) => text).join(""),
        ),
  };
}
