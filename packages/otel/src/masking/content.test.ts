import { createMasker } from "@spanward/mask";
import { expect, test } from "vitest";
import { applyDropContent } from "./content.ts";

const masker = createMasker({ dropContent: true });
const toAttributes = (keys) =>
  Object.fromEntries(
    keys
      .split(/\s+/)
      .filter(Boolean)
      .map((key) => [key, "value"]),
  );

test("the content attributes of each convention are dropped", () => {
  const content = toAttributes(`
    gen_ai.input.messages gen_ai.output.messages gen_ai.system_instructions gen_ai.tool.definitions
    gen_ai.tool.call.arguments gen_ai.tool.call.arguments.id gen_ai.tool.call.result gen_ai.prompt gen_ai.completion
    gen_ai.prompt.0.content gen_ai.completion.0.tool_calls.0.arguments gen_ai.retrieval.query.text
    ai.prompt ai.prompt.messages ai.prompt.tools ai.response.text ai.response.reasoning ai.response.object
    ai.response.toolCalls ai.toolCall.args ai.toolCall.result ai.value ai.values ai.embeddings ai.documents
    langfuse.observation.input langfuse.observation.output langfuse.trace.input langfuse.trace.output
    langfuse.experiment.item.expected_output input.value output.value llm.prompts llm.input_messages.0.message.content
    llm.prompt_template.variables tool.parameters retrieval.documents.0.document.content reranker.query
    embedding.embeddings.0.embedding.text traceloop.entity.input traceloop.entity.output mcp.response.value
    mcp.request.argument.path mastra.agent_run.input mlflow.spanInputs tool_parameters tool_response prompt`);
  expect(applyDropContent(masker, content)).toEqual({});
  expect(applyDropContent(createMasker(), content)).toBe(content);
});

test("usage, names, ids and errors are kept", () => {
  const metadata = toAttributes(`
    gen_ai.usage.input_tokens gen_ai.usage.output_tokens gen_ai.request.model gen_ai.request.max_tokens
    gen_ai.response.finish_reasons gen_ai.response.id gen_ai.output.type gen_ai.tool.name gen_ai.tool.call.id
    ai.usage.inputTokens ai.usage.outputTokenDetails.textTokens ai.settings.maxOutputTokens ai.toolCall.name
    ai.response.finishReason llm.token_count.prompt llm.token_count.completion llm.cost.prompt input.mime_type
    langfuse.observation.usage_details langfuse.observation.prompt.name langfuse.observation.prompt.version
    langfuse.observation.completion_start_time exception.message http.request.method http.response.status_code
    http.request.body.size user.id session.id spanward.decision spanward.journal.hash`);
  expect(applyDropContent(masker, metadata)).toEqual(metadata);
});

test("nested content is dropped, and nested usage is kept", () => {
  const event = { name: "chat", meta: { input: { messages: ["a"] }, model: "m" }, usage: { input: 50 } };
  expect(applyDropContent(masker, event)).toEqual({
    name: "chat",
    meta: { model: "m" },
    usage: { input: 50 },
  });
});
