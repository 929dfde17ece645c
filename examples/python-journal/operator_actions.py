"""Checks `operator` records: each signature, and that a release refunds a real call once."""

import ed25519
from canonical import canonical, compute_hash


class OperatorActionChecker:
    def __init__(self, journal_id):
        self.journal_id = journal_id
        # The record hash of each enforced `allow` decision that has not been refunded, by call id.
        self.refundable_hashes = {}

    def check_record(self, record):
        """Call it for each record, in order. Raises a ValueError if an operator action is invalid."""
        if record.get("type") == "operator":
            self.check_signature(record)
            if record["act"] == "release":
                self.check_release(record)
        elif "mode" in record:
            return
        elif record.get("type") == "decision" and record["decision"] == "allow":
            self.refundable_hashes[record["id"]] = record["hash"]
        elif record.get("type") == "outcome" and record["outcome"] == "not_started":
            self.refundable_hashes.pop(record["id"], None)

    def check_signature(self, record):
        content = {name: value for name, value in record.items() if name not in ("hash", "signature")}
        payload = f"spanward-operator-v1\n{self.journal_id}\n{canonical(content)}"
        key = bytes.fromhex(record["operator"].removeprefix("ed25519:"))
        if not ed25519.verify_signature(bytes.fromhex(record["signature"]), payload.encode(), key):
            raise ValueError(f"record {record['seq']:.0f}: the operator's signature is invalid")

    def check_release(self, record):
        if self.refundable_hashes.pop(record["id"], None) != compute_hash({**record["call"], "type": "decision"}):
            raise ValueError(f"record {record['seq']:.0f}: `call` is not an allowed decision that can be refunded")
