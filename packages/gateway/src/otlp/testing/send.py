"""Exports one set of telemetry directly, and through the relay over HTTP and gRPC, with the official exporters.

Usage: send.py BACKEND_URL RELAY_URL RELAY_GRPC_URL SECRET. The header x-route names the route of each request.
"""
import importlib
import sys

import grpc
from opentelemetry import trace
from opentelemetry._logs import SeverityNumber
from opentelemetry.exporter.otlp.proto.http import Compression
from opentelemetry.sdk._logs import LoggerProvider
from opentelemetry.sdk._logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.metrics.view import ExponentialBucketHistogramAggregation, View
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

backend_url, relay_url, relay_grpc_url, secret = sys.argv[1:]
text = f"größe {secret} 🙂"
attributes = {"note": text, secret: 1, "list": (text, "plain"), "large": 2**63 - 1, "ratio": 1.0, "flag": False}
resource = Resource({"service.name": "agent", "note": text})
scope = dict(name=text, version=text, schema_url=text, attributes={"note": text})

spans, logs, reader = InMemorySpanExporter(), InMemoryLogRecordExporter(), InMemoryMetricReader()
tracer_provider = TracerProvider(resource=resource)
tracer_provider.add_span_processor(SimpleSpanProcessor(spans))
logger_provider = LoggerProvider(resource=resource)
logger_provider.add_log_record_processor(SimpleLogRecordProcessor(logs))
views = [
    View(instrument_name="size", aggregation=ExponentialBucketHistogramAggregation()),
    View(instrument_name="latency", attribute_keys={"ratio"}),
]
meter = MeterProvider(resource=resource, metric_readers=[reader], views=views).get_meter(**scope)

parent = trace.SpanContext(1, 2, True, trace.TraceFlags(1), trace.TraceState([("vendor", secret), ("other", "1")]))
with tracer_provider.get_tracer(text, text, text, {"note": text}).start_as_current_span(
    text,
    context=trace.set_span_in_context(trace.NonRecordingSpan(parent)),
    attributes=attributes,
    links=[trace.Link(parent, attributes)],
) as span:
    span.add_event(text, attributes)
    span.record_exception(ValueError(text))
    span.set_status(trace.StatusCode.ERROR, text)
    logger_provider.get_logger(**scope).emit(
        body={"message": text, "nested": [{"count": 3, "note": text}]},
        attributes=attributes,
        severity_text=text,
        severity_number=SeverityNumber.WARN,
        event_name=text,
    )
    meter.create_counter("calls", description=text).add(2**53 + 1, attributes)
    meter.create_gauge("load").set(0.5, attributes)
    meter.create_histogram("latency").record(0, attributes)
    meter.create_histogram("size").record(12.5, attributes)

for signal, module_name, class_name, data in [
    ("traces", "trace_exporter", "OTLPSpanExporter", spans.get_finished_spans()),
    ("logs", "_log_exporter", "OTLPLogExporter", logs.get_finished_logs()),
    ("metrics", "metric_exporter", "OTLPMetricExporter", reader.get_metrics_data()),
]:
    for route, transport, endpoint, compression in [
        ("direct", "http", f"{backend_url}/v1/{signal}", None),
        ("http", "http", f"{relay_url}/v1/{signal}", None),
        ("http-gzip", "http", f"{relay_url}/v1/{signal}", Compression.Gzip),
        ("grpc", "grpc", relay_grpc_url, None),
        ("grpc-gzip", "grpc", relay_grpc_url, grpc.Compression.Gzip),
    ]:
        module = importlib.import_module(f"opentelemetry.exporter.otlp.proto.{transport}.{module_name}")
        exporter = getattr(module, class_name)(endpoint=endpoint, headers={"x-route": route}, compression=compression, timeout=60)
        result = exporter.export(data)
        assert result.name == "SUCCESS", (signal, route, result)
