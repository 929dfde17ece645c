"""Uses OTLP's official descriptors, as a reference that is independent of the relay's schema.

messages.py decode SIGNAL      prints the request on standard input as JSON
messages.py fill SIGNAL TEXT   prints in base64 a request that sets every field, with TEXT in every string
"""
import base64
import sys

from google.protobuf.json_format import MessageToJson
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

REQUESTS = {"traces": ExportTraceServiceRequest, "logs": ExportLogsServiceRequest, "metrics": ExportMetricsServiceRequest}
MAX_VALUE_DEPTH = 2


def create_scalar(field, text, index):
    if field.name == "trace_state":
        return f"vendor={text}"
    if field.name.endswith("_id"):
        return bytes(range(1, 17 if field.name == "trace_id" else 9))
    return {
        field.CPPTYPE_STRING: f"{index} {text}".encode(),
        field.CPPTYPE_BOOL: True,
        field.CPPTYPE_ENUM: 2,
        field.CPPTYPE_DOUBLE: field.number + 0.5,
        field.CPPTYPE_INT32: -field.number,
        field.CPPTYPE_UINT32: field.number,
        field.CPPTYPE_INT64: -(2**62) - field.number,
        field.CPPTYPE_UINT64: 2**63 + field.number,
    }[field.cpp_type]


def count_variants(descriptor):
    """Returns how many items of a repeated field it takes to cover every member of their oneof."""
    if descriptor.name == "KeyValue":
        descriptor = descriptor.fields_by_name["value"].message_type
    return max([len(oneof.fields) for oneof in descriptor.oneofs], default=1)


def fill_message(message, text, index=0, value_depth=0):
    message.SetInParent()
    value_depth += message.DESCRIPTOR.name == "AnyValue"
    for field in message.DESCRIPTOR.fields:
        oneof = field.containing_oneof
        if oneof and oneof.fields[index % len(oneof.fields)] != field:
            continue
        if not field.message_type and field.is_repeated:
            getattr(message, field.name).append(create_scalar(field, text, index))
        elif not field.message_type:
            setattr(message, field.name, create_scalar(field, text, index))
        elif not field.is_repeated:
            fill_message(getattr(message, field.name), text, index, value_depth)
        elif value_depth < MAX_VALUE_DEPTH:
            for item_index in range(count_variants(field.message_type)):
                fill_message(getattr(message, field.name).add(), text, item_index, value_depth)


command, signal = sys.argv[1:3]
request = REQUESTS[signal]()
if command == "decode":
    request.ParseFromString(sys.stdin.buffer.read())
    print(MessageToJson(request, use_integers_for_enums=True))
else:
    fill_message(request, sys.argv[3])
    print(base64.b64encode(request.SerializeToString()).decode())
