// The messages of OTLP's export services. A field that is not listed here is dropped.
import protobuf from "protobufjs";

export const SIGNALS = ["traces", "logs", "metrics"] as const;
export type Signal = (typeof SIGNALS)[number];

const SEVERITY_NAMES = ["TRACE", "DEBUG", "INFO", "WARN", "ERROR", "FATAL"].flatMap((level) =>
  ["", "2", "3", "4"].map((suffix) => level + suffix),
);

/** Each enum's value names without their prefix, in numeric order. */
const ENUMS = {
  SpanKind: {
    prefix: "SPAN_KIND",
    names: ["UNSPECIFIED", "INTERNAL", "SERVER", "CLIENT", "PRODUCER", "CONSUMER"],
  },
  StatusCode: { prefix: "STATUS_CODE", names: ["UNSET", "OK", "ERROR"] },
  SeverityNumber: { prefix: "SEVERITY_NUMBER", names: ["UNSPECIFIED", ...SEVERITY_NAMES] },
  Temporality: { prefix: "AGGREGATION_TEMPORALITY", names: ["UNSPECIFIED", "DELTA", "CUMULATIVE"] },
};

/** `Id` stands for the type of a trace or span id, which depends on the encoding. */
const MESSAGES = `
message AnyValue {
  oneof value {
    string string_value = 1; bool bool_value = 2; int64 int_value = 3; double double_value = 4;
    ArrayValue array_value = 5; KeyValueList kvlist_value = 6; bytes bytes_value = 7;
  }
}
message ArrayValue { repeated AnyValue values = 1; }
message KeyValueList { repeated KeyValue values = 1; }
message KeyValue { string key = 1; AnyValue value = 2; }
message Scope {
  string name = 1; string version = 2; repeated KeyValue attributes = 3; uint32 dropped_attributes_count = 4;
}
message EntityRef {
  string schema_url = 1; string type = 2; repeated string id_keys = 3; repeated string description_keys = 4;
}
message Resource {
  repeated KeyValue attributes = 1; uint32 dropped_attributes_count = 2; repeated EntityRef entity_refs = 3;
}

message tracesRequest { repeated ResourceSpans resource_spans = 1; }
message ResourceSpans { Resource resource = 1; repeated ScopeSpans scope_spans = 2; string schema_url = 3; }
message ScopeSpans { Scope scope = 1; repeated Span spans = 2; string schema_url = 3; }
message Span {
  Id trace_id = 1; Id span_id = 2; string trace_state = 3; Id parent_span_id = 4; string name = 5;
  SpanKind kind = 6; fixed64 start_time_unix_nano = 7; fixed64 end_time_unix_nano = 8;
  repeated KeyValue attributes = 9; uint32 dropped_attributes_count = 10;
  repeated Event events = 11; uint32 dropped_events_count = 12;
  repeated Link links = 13; uint32 dropped_links_count = 14; SpanStatus status = 15; fixed32 flags = 16;
}
message Event {
  fixed64 time_unix_nano = 1; string name = 2; repeated KeyValue attributes = 3; uint32 dropped_attributes_count = 4;
}
message Link {
  Id trace_id = 1; Id span_id = 2; string trace_state = 3; repeated KeyValue attributes = 4;
  uint32 dropped_attributes_count = 5; fixed32 flags = 6;
}
message SpanStatus { string message = 2; StatusCode code = 3; }

message logsRequest { repeated ResourceLogs resource_logs = 1; }
message ResourceLogs { Resource resource = 1; repeated ScopeLogs scope_logs = 2; string schema_url = 3; }
message ScopeLogs { Scope scope = 1; repeated LogRecord log_records = 2; string schema_url = 3; }
message LogRecord {
  fixed64 time_unix_nano = 1; SeverityNumber severity_number = 2; string severity_text = 3; AnyValue body = 5;
  repeated KeyValue attributes = 6; uint32 dropped_attributes_count = 7; fixed32 flags = 8;
  Id trace_id = 9; Id span_id = 10; fixed64 observed_time_unix_nano = 11; string event_name = 12;
}

message metricsRequest { repeated ResourceMetrics resource_metrics = 1; }
message ResourceMetrics { Resource resource = 1; repeated ScopeMetrics scope_metrics = 2; string schema_url = 3; }
message ScopeMetrics { Scope scope = 1; repeated Metric metrics = 2; string schema_url = 3; }
message Metric {
  string name = 1; string description = 2; string unit = 3; repeated KeyValue metadata = 12;
  oneof data {
    Gauge gauge = 5; Sum sum = 7; Histogram histogram = 9; ExponentialHistogram exponential_histogram = 10;
    Summary summary = 11;
  }
}
message Gauge { repeated NumberPoint data_points = 1; }
message Sum { repeated NumberPoint data_points = 1; Temporality aggregation_temporality = 2; bool is_monotonic = 3; }
message Histogram { repeated HistogramPoint data_points = 1; Temporality aggregation_temporality = 2; }
message ExponentialHistogram { repeated ExponentialPoint data_points = 1; Temporality aggregation_temporality = 2; }
message Summary { repeated SummaryPoint data_points = 1; }
message NumberPoint {
  fixed64 start_time_unix_nano = 2; fixed64 time_unix_nano = 3;
  oneof value { double as_double = 4; sfixed64 as_int = 6; }
  repeated Exemplar exemplars = 5; repeated KeyValue attributes = 7; uint32 flags = 8;
}
message HistogramPoint {
  fixed64 start_time_unix_nano = 2; fixed64 time_unix_nano = 3; fixed64 count = 4; optional double sum = 5;
  repeated fixed64 bucket_counts = 6; repeated double explicit_bounds = 7; repeated Exemplar exemplars = 8;
  repeated KeyValue attributes = 9; uint32 flags = 10; optional double min = 11; optional double max = 12;
}
message ExponentialPoint {
  repeated KeyValue attributes = 1; fixed64 start_time_unix_nano = 2; fixed64 time_unix_nano = 3; fixed64 count = 4;
  optional double sum = 5; sint32 scale = 6; fixed64 zero_count = 7; Buckets positive = 8; Buckets negative = 9;
  uint32 flags = 10; repeated Exemplar exemplars = 11; optional double min = 12; optional double max = 13;
  double zero_threshold = 14;
}
message Buckets { sint32 offset = 1; repeated uint64 bucket_counts = 2; }
message SummaryPoint {
  fixed64 start_time_unix_nano = 2; fixed64 time_unix_nano = 3; fixed64 count = 4; double sum = 5;
  repeated Quantile quantile_values = 6; repeated KeyValue attributes = 7; uint32 flags = 8;
}
message Quantile { double quantile = 1; double value = 2; }
message Exemplar {
  fixed64 time_unix_nano = 2; oneof value { double as_double = 3; sfixed64 as_int = 6; }
  Id span_id = 4; Id trace_id = 5; repeated KeyValue filtered_attributes = 7;
}

// The three signals' responses differ only in the name of the count.
message ExportResponse { PartialSuccess partial_success = 1; }
message PartialSuccess { int64 rejected_count = 1; string error_message = 2; }

// The messages of google.rpc that describe a failure.
message RpcStatus { int32 code = 1; string message = 2; repeated RpcDetail details = 3; }
message RpcDetail { string type_url = 1; bytes value = 2; }
message RetryInfo { RetryDelay retry_delay = 1; }
message RetryDelay { int64 seconds = 1; }
`;

function parseSchema(idType: "bytes" | "string", hasEnumNames = false): protobuf.Root {
  let source = MESSAGES.replace(/\bId\b/g, idType);
  for (const [type, { prefix, names }] of Object.entries(ENUMS)) {
    const values = names.map((name, index) => `${prefix}_${name} = ${index};`);
    if (hasEnumNames) source += `enum ${type} { ${values.join(" ")} }`;
    else source = source.replace(new RegExp(`\\b${type}\\b`, "g"), "int32");
  }
  const { root } = protobuf.parse(`syntax = "proto3"; ${source}`);
  root.resolveAll();
  return root;
}

export const protobufSchema = parseSchema("bytes");
/** OTLP's JSON has hexadecimal ids and numeric enums, unlike protobuf's standard JSON. */
export const jsonOutputSchema = parseSchema("string");
/** Some senders write an enum's name. */
export const jsonInputSchema = parseSchema("string", true);
