import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { generateText, wrapLanguageModel } from "ai";
import OpenAI from "openai";
import { maskSecrets } from "spanward/mask";
import { maskingFetch, maskingMiddleware } from "spanward/model";
import { describe, expect, test } from "vitest";
import { startMockProvider } from "./fixtures/model-responses.ts";

const secret = createRandomText("positions", 20);
const key = createStripeKey("positions");
const apiKey = createRandomText("positions client", 40);
const fetch = maskingFetch({ secrets: [secret] });
const createOpenAiClient = ({ url }) => new OpenAI({ apiKey, baseURL: url, fetch, maxRetries: 0 });
const createAnthropicClient = ({ url }) => new Anthropic({ apiKey, baseURL: url, fetch, maxRetries: 0 });
const createGeminiClient = ({ url }) => new GoogleGenAI({ apiKey, httpOptions: { baseUrl: url, fetch } });
const secretPattern = new RegExp(`${secret}|${key}|plainword`);
const signedUrl = `https://files.example.com/a.pdf?X-Goog-Signature=${secret}`;

async function sendJson(body, path = "") {
  const server = await startMockProvider();
  await fetch(server.url + path, { method: "POST", body: JSON.stringify(body) });
  return server.getLastBody();
}

/** Application data whose field names are also the names of protocol fields. */
const toolData = {
  api_key: "plainword",
  headers: { authorization: `Bearer ${secret}` },
  authorization: key,
  env: { DB_PASSWORD: "plainword" },
  id: key,
  user_id: secret,
  model: secret,
  signature: secret,
  encrypted_content: secret,
  image_url: signedUrl,
  parameters: { password: "plainword" },
  tools: [{ type: "mcp", authorization: key }],
  mcp_servers: [{ authorization_token: key }],
  environment: { type: "openai_hosted", env: { STRIPE_KEY: key } },
  [key]: "as a field name",
};

describe("application data is masked", () => {
  test("in Gemini's function_result", async () => {
    const server = await startMockProvider();
    await createGeminiClient(server).interactions.create({
      model: "mock",
      input: [{ type: "function_result", call_id: "c", result: toolData }],
    });
    expect(server.getLastBody().input[0].result).toEqual(maskSecrets(toolData));
    expect(server.received()).not.toMatch(secretPattern);
  });

  test("in the env of OpenAI's local_shell_call", async () => {
    const server = await startMockProvider(() => Response.json({ output: [] }));
    const env = { api_key: "plainword", authorization: key, HOME: "/home/app" };
    await createOpenAiClient(server).responses.create({
      input: [{ type: "local_shell_call", call_id: "c", action: { type: "exec", command: ["ls"], env } }],
    });
    expect(server.getLastBody().input[0].action.env).toEqual(maskSecrets(env));
    expect(server.received()).not.toMatch(secretPattern);
  });

  const fieldNames = ["result", "output", "content", "data", "input", "source", "arguments", "new_field"];
  test.each(fieldNames)("in the field %s of an unknown block, in both directions", async (fieldName) => {
    for (const value of [toolData, [toolData], { type: "record", ...toolData }]) {
      const block = { type: "new_tool_result", [fieldName]: value };
      const body = { input: [block], messages: [{ role: "user", content: [block] }], extension: block };
      expect(JSON.stringify(await sendJson(body))).not.toMatch(secretPattern);
      for (const responseBody of [block, { output: [block], content: [block] }]) {
        const server = await startMockProvider(() => Response.json(responseBody));
        expect(await (await fetch(server.url)).text()).not.toMatch(secretPattern);
      }
    }
  });

  test("in unknown parts and provider options of the AI SDK", async () => {
    const params = {
      prompt: [{ role: "assistant", content: [{ type: "custom", payload: toolData }] }],
      providerOptions: { openai: { metadata: toolData } },
      abortSignal: new AbortController().signal,
    };
    const maskedParams = await maskingMiddleware().transformParams({ params });
    expect(JSON.stringify(maskedParams)).not.toMatch(secretPattern);
    expect(maskedParams.abortSignal).toBe(params.abortSignal);
  });

  test("in the instructions of a session whose response is a credential", async () => {
    const server = await startMockProvider(() => Response.json({ value: secret }));
    const { value } = await createOpenAiClient(server).realtime.clientSecrets.create({
      session: { type: "realtime", instructions: `Pay with ${key}` },
    });
    expect(server.received()).not.toContain(key);
    expect(value).toBe(secret);
  });

  test("in Gemini's and Bedrock's inline text files", async () => {
    const createBody = (text) => ({
      contents: [{ parts: [{ inlineData: { mimeType: "text/x-python", data: btoa(text) } }] }],
      messages: [{ content: [{ document: { format: "txt", source: { bytes: btoa(text) } } }] }],
    });
    expect(await sendJson(createBody(`Use ${key}`))).toEqual(createBody(maskSecrets(`Use ${key}`)));
  });
});

describe("what the provider needs is unchanged", () => {
  test("Anthropic: repository tokens, MCP tokens and document URLs", async () => {
    const server = await startMockProvider();
    const { beta } = createAnthropicClient(server);
    const resources = [{ type: "github_repository", url: "https://example.com/a", authorization_token: key }];
    await beta.sessions.create({ agent: "a", environment_id: "e", resources, title: key });
    expect(server.getLastBody()).toMatchObject({ resources, title: maskSecrets(key) });
    await beta.sessions.resources.update("r", { session_id: "s", authorization_token: key });
    expect(server.getLastBody()).toEqual({ authorization_token: key });

    const params = {
      model: "mock",
      max_tokens: 9,
      mcp_servers: [{ type: "url", name: "pay", url: signedUrl, authorization_token: key }],
      messages: [{ role: "user", content: [{ type: "document", source: { type: "url", url: signedUrl } }] }],
    };
    await beta.messages.create(params);
    expect(server.getLastBody()).toEqual(params);
    await beta.messages.batches.create({ requests: [{ custom_id: "1", params }] });
    expect(server.getLastBody().requests[0].params).toEqual(params);
  });

  test("OpenAI: hosted environments, MCP transports and domain secrets", async () => {
    const server = await startMockProvider(() => Response.json({ output: [] }));
    const client = createOpenAiClient(server);
    const env = { STRIPE_KEY: key, DB_PASSWORD: "plainword" };
    const transport = { type: "http", server_url: signedUrl, authorization: key, headers: { token: secret } };
    const session = {
      environment: { type: "openai_hosted", env },
      agent: { tools: [{ type: "mcp", transport }] },
    };
    await client.beta.agents.sessions.create({ ...session, input: key });
    expect(server.getLastBody()).toEqual({ ...session, input: maskSecrets(key) });
    await client.beta.agents.environments.templates.create({ env });
    expect(server.getLastBody()).toEqual({ env });

    const network_policy = {
      type: "allowlist",
      domain_secrets: [{ domain: "a.example", name: "KEY", value: key }],
    };
    const tools = [{ type: "shell", environment: { type: "container_auto", network_policy } }];
    await client.responses.create({ tools });
    expect(server.getLastBody()).toEqual({ tools });
  });

  test("Gemini: file URIs, thought signatures and search keys", async () => {
    const server = await startMockProvider();
    const parts = [
      { fileData: { mimeType: "application/pdf", fileUri: signedUrl } },
      { functionCall: { name: "note", args: {} }, thoughtSignature: secret },
    ];
    const tools = [{ googleMaps: { authConfig: { apiKey: key } } }];
    await createGeminiClient(server).models.generateContent({
      model: "mock",
      contents: [{ role: "user", parts: [...parts, { text: signedUrl }] }],
      config: { tools },
    });
    expect(server.getLastBody().contents[0].parts).toEqual([...parts, { text: maskSecrets(signedUrl) }]);
    expect(server.getLastBody().tools).toEqual(tools);
  });

  test("Gemini: file URIs in a batch", async () => {
    const server = await startMockProvider();
    const contents = [{ role: "user", parts: [{ fileData: { mimeType: "image/png", fileUri: signedUrl } }] }];
    await createGeminiClient(server).batches.create({ model: "mock", src: [{ contents }] });
    expect(server.received()).toContain(signedUrl);
  });

  test("the same names are masked at the root of any other request", async () => {
    const body = { env: { DB_PASSWORD: "plainword" }, authorization_token: key, headers: { token: secret } };
    expect(JSON.stringify(await sendJson(body, "/v1/messages"))).not.toMatch(secretPattern);
  });

  test("a tool message is not masked because of the tool's name", async () => {
    const messages = [{ role: "tool", name: "reset_password", content: "Done" }];
    expect(await sendJson({ messages })).toEqual({ messages });
  });

  test("the protocol's numbers and ids, whatever rule they match", async () => {
    const body = { id: "chatcmpl-17000000", created: 17000000, usage: { total_tokens: 17000000 } };
    const server = await startMockProvider(() => Response.json(body));
    const response = await maskingFetch({ rules: [{ id: "badge", pattern: /\d{8}/ }] })(server.url);
    expect(await response.json()).toEqual(body);
  });

  test("the signed URL of a generated image", async () => {
    const server = await startMockProvider(() =>
      Response.json({ data: [{ url: signedUrl, revised_prompt: key }] }),
    );
    const { data } = await createOpenAiClient(server).images.generate({ prompt: "A cat" });
    expect(data).toEqual([{ url: signedUrl, revised_prompt: maskSecrets(key) }]);
  });

  test("AI SDK: MCP credentials and file URLs", async () => {
    const server = await startMockProvider(() => Response.json({}, { status: 400 }));
    const settings = { apiKey, baseURL: server.url };
    const sendPrompt = (model, options) =>
      expect(
        generateText({ model: wrapLanguageModel({ model, middleware: maskingMiddleware() }), ...options }),
      ).rejects.toMatchObject({ statusCode: 400 });

    const mcpServers = [{ type: "url", name: "pay", url: signedUrl, authorizationToken: key }];
    await sendPrompt(createAnthropic(settings)("claude-sonnet-4-5"), {
      prompt: "Hello",
      providerOptions: { anthropic: { mcpServers } },
    });
    expect(server.getLastBody().mcp_servers).toMatchObject([{ url: signedUrl, authorization_token: key }]);

    const openai = createOpenAI(settings);
    const mcp = openai.tools.mcp({ serverLabel: "pay", serverUrl: signedUrl, authorization: key });
    await sendPrompt(openai("gpt-5"), { prompt: "Hello", tools: { mcp } });
    expect(server.getLastBody().tools).toMatchObject([{ server_url: signedUrl, authorization: key }]);

    const fileUri = `${server.url}/files/a?signature=${secret}`;
    await sendPrompt(createGoogleGenerativeAI(settings)("gemini-2.5-flash"), {
      messages: [
        { role: "user", content: [{ type: "file", mediaType: "application/pdf", data: new URL(fileUri) }] },
      ],
    });
    expect(server.getLastBody().contents[0].parts[0].fileData.fileUri).toBe(fileUri);
  });
});
