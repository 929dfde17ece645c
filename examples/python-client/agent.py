"""Three tool calls under the mandate that `spanward init` writes."""

import os
import uuid

from gate import Denied, Gate


def fetch_page(url):
    return f"fetched {url}"


def send_message(to, text):
    return f"sent {text!r} to {to}"


gate = Gate(os.environ.get("SPANWARD_URL", "http://127.0.0.1:7420"), os.environ["SPANWARD_TOKEN"])
# Trusted values that a mandate's conditions can read, as in `context.tier == 'enterprise'`.
context = {"tier": "standard"}

for tool, args in [
    (fetch_page, {"url": "https://example.com/prices"}),
    (fetch_page, {"url": "https://example.org/prices"}),
    (send_message, {"to": "sales", "text": "Prices are up"}),  # requires approval
]:
    try:
        # In a model-driven agent, use the tool-call id as the idempotency key.
        print(gate.run(tool, args, key=str(uuid.uuid4()), context=context), flush=True)
    except Denied as denial:
        print(denial, flush=True)
