// The grammar of provider payloads: every position that is not masked as application data.
//
// A payload is read from a root node. A node lists, by field name, a treatment or the node of the field's
// value (of each item, for an array). `type:field` applies only to an object with that `type`, `:field`
// only to one without a `type`, and `*` to any field. An unlisted field is application data at every depth,
// so no row can apply inside it.
import { getString, type JsonObject } from "../json.ts";

export type Treatment =
  /** An identifier, signature, ciphertext or vector. Unchanged, unless it has another form. */
  | "verbatim"
  /** Unchanged in a request, where the provider uses it and the model does not read it. */
  | "credential"
  /** Strings are masked, but not because of a field name: in a JSON Schema, `password` declares a field. */
  | "schema"
  /** Inline file content. A text file is decoded and masked. */
  | "file"
  /** The URL of media to download, which may be signed, or an object that describes the media. */
  | "mediaUrl"
  | "signedText"
  | "logprobs"
  /** Application data. The default; listed only to override an untyped row. */
  | "data";

export type NodeName =
  | "request"
  | "batchRequest"
  | "agent"
  | "resource"
  | "environment"
  | "network"
  | "tool"
  | "providerToolArguments"
  | "mcpServer"
  | "dataSource"
  | "response"
  | "imageResponse"
  | "batchResult"
  | "block"
  | "mediaBlock"
  | "toolResult"
  | "reasoning"
  | "media"
  | "aiSdkCall"
  | "providerMap"
  | "providerFields";

export type Rule = Treatment | NodeName;

/** Whitespace-separated field names by rule. */
type Rows = Partial<Record<Rule, string>>;

const IDENTIFIERS: Rows = {
  verbatim: `type object role model id call_id tool_call_id tool_use_id item_id event_id file_id custom_id
    toolCallId toolUseId approvalId approval_request_id`,
};

const BLOCK: Rows[] = [
  IDENTIFIERS,
  {
    verbatim: `signature thoughtSignature thought_signature encrypted_content encrypted_index encrypted_stdout
      redacted_thinking:data reasoning.encrypted:data image_generation_call:result`,
    signedText: "thinking:thinking reasoning:text reasoning.text:text compaction:content",
    file: `file_data image:data audio:data video:data document:data file:data reasoning-file:data media:data
      image-data:data file-data:data output_audio:data`,
    mediaUrl: `image_url file_url audio_url video_url document_url image:uri audio:uri video:uri document:uri
      image:url image-url:url file-url:url`,
    media: `:source image:source document:source file:file :image :audio :video :document input_audio
      inlineData inline_data fileData`,
    logprobs: "logprobs",
    block: `:content message:content model_output:content user_input:content :message :parts citations citation
      tool_calls reasoning_details thinking_blocks`,
    // A tool's result is application data, except for the media and ciphertext blocks that it lists.
    mediaBlock: `content function_call_output:output custom_tool_call_output:output computer_call_output:output
      agent.session.input.tool_result:output function_result:result mcp_server_tool_result:result
      code_interpreter_call:outputs`,
    toolResult: "toolResult functionResponse function_response tool-result:output",
    reasoning: "reasoningContent",
    tool: "tools",
    providerMap: "providerOptions providerMetadata extra_content",
  },
];

const AGENT: Rows = {
  agent: "agent session target interaction",
  tool: "tools functions toolConfig",
  mcpServer: "mcp_servers",
  environment: "environment default_environment base_environment",
  resource: "resources",
  schema: "text response_format output_format output_config outputConfig generationConfig generation_config",
  block: "input events initial_events",
};

const RESPONSE: Rows[] = [
  ...BLOCK,
  {
    verbatim: `system_fingerprint obfuscation prompt_cache_key safety_identifier previous_response_id
      continuation_token continuationToken b64_json partial_image_b64 encrypted_edit_state embedding
      response.audio.delta:delta response.output_audio.delta:delta session.output_audio.delta:delta
      speech.audio.delta:audio googleMapsWidgetContextToken`,
    schema: "usage usageMetadata stop_details embeddings",
    logprobs: "logprobsResult",
    response: "response :body interaction choices candidates groundingMetadata message :message delta :data",
    batchResult: ":result",
    block: ":output :outputs :steps step item part content_block",
  },
];

const NODES: Record<NodeName, Rows[]> = {
  request: [
    IDENTIFIERS,
    AGENT,
    {
      verbatim: `prompt_cache_key safety_identifier previous_response_id previous_interaction_id
        continuation_token encrypted_edit_state`,
      credential: "api_key apiKey fallback_credit_token resumption",
      block:
        "messages additional_messages items contents content system systemInstruction system_instruction",
      media: "images image mask document input_reference",
      batchRequest: "batch requests",
      request: "generateContentRequest thread",
      network: "network",
      dataSource: "data_sources",
    },
  ],
  batchRequest: [
    IDENTIFIERS,
    { batchRequest: "inputConfig requests", request: "params request", block: "content" },
  ],
  agent: [IDENTIFIERS, AGENT],
  resource: [{ credential: "authorization_token" }],
  environment: [{ credential: "env", network: "network network_policy", media: "files skills plugins" }],
  network: [
    {
      credential: "domain_secrets domainSecrets transform",
      network: "network_policy networkPolicy allowlist",
      media: "skills",
    },
  ],
  tool: [
    {
      schema: `parameters input_schema inputSchema output_schema outputSchema parametersJsonSchema
        response responseJsonSchema parameter_definitions`,
      credential: "mcp:authorization mcp:headers mcp:server_url mcp_server:headers mcp_server:url",
      tool: "tools function functionDeclarations function_declarations toolSpec",
      mcpServer: "mcp:transport mcpServers",
      network: "environment container",
      dataSource: `retrieval googleMaps exaAiSearch parallelAiSearch exa_ai_search_config
        parallel_ai_search_config`,
      providerToolArguments: "provider:args provider-defined:args",
    },
  ],
  providerToolArguments: [
    { credential: "authorization headers serverUrl apiKey", network: "environment container" },
  ],
  mcpServer: [
    {
      credential: "url server_url authorization authorization_token authorizationToken headers stdio:env",
      mcpServer: "streamableHttpTransport",
    },
  ],
  dataSource: [
    {
      credential: "api_key apiKey apiAuth authConfig authentication",
      dataSource: "externalApi parameters embedding_dependency",
    },
  ],
  response: RESPONSE,
  imageResponse: [...RESPONSE, { mediaUrl: "url", imageResponse: ":data" }],
  batchResult: [{ response: "succeeded:message" }],

  block: BLOCK,

  mediaBlock: BLOCK,
  toolResult: [IDENTIFIERS, { block: ":content :parts", mediaBlock: "content:value" }],
  reasoning: [
    {
      verbatim: "signature redactedContent data",
      signedText: "text",
      reasoning: "reasoningText redactedReasoning",
    },
  ],
  media: [
    IDENTIFIERS,
    {
      file: "data bytes file_data",
      mediaUrl: "url originalUrl uri fileUri file_uri image_url audio_url document_url",
      media: "source",
      mediaBlock: "content",
      data: "text:data",
    },
  ],
  aiSdkCall: [
    {
      credential: "abortSignal headers",
      block: "prompt",
      tool: "tools",
      schema: "responseFormat",
      providerMap: "providerOptions",
    },
  ],
  providerMap: [{ providerFields: "*" }],
  providerFields: [
    {
      verbatim: `signature thoughtSignature thought_signature redactedData redactedContent encryptedContent
        reasoningEncryptedContent itemId responseId previousResponseId promptCacheKey safetyIdentifier`,
      credential: "apiKey byok",
      logprobs: "logprobs",
      mcpServer: "mcpServers",
      block: "reasoning_details",
    },
  ],
};

/** The `type` of each block that `mediaBlock` accepts. */
const MEDIA_BLOCK_TYPE =
  /^(?:input_)?(?:image|audio|video|document|file|media)(?:-data|[-_]url)?$|^(?:computer_screenshot|encrypted_content|(?:web_search|web_fetch|advisor_redacted|encrypted_code_execution)_result)$/;

/** A later row overrides an earlier one for the same field. */
function indexRows(rowsList: Rows[]): Map<string, Rule> {
  const entries = rowsList.flatMap((rows) => Object.entries(rows) as [Rule, string][]);
  return new Map(entries.flatMap(([rule, fields]) => fields.split(/\s+/).map((field) => [field, rule])));
}

const RULES_BY_NODE = new Map(Object.entries(NODES).map(([node, rows]) => [node, indexRows(rows)]));

/** Returns the rule for the field `key` of an object whose `type` field is `type`. */
export function getRule(node: NodeName, type: string, key: string): Rule {
  const rules = RULES_BY_NODE.get(node);
  return rules?.get(`${type}:${key}`) ?? rules?.get(key) ?? rules?.get("*") ?? "data";
}

/** Whether `object` can be read as `node`. If not, it is application data. */
export function matchesNode(node: NodeName, object: JsonObject): boolean {
  return node !== "mediaBlock" || MEDIA_BLOCK_TYPE.test(getString(object, "type"));
}
