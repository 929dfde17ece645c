"""Usage: write.py DIRECTORY < bodies.jsonl. Makes a sealed journal, and prints its public key."""

import hashlib
import hmac
import json
import os
import secrets
import sys
import uuid
from datetime import datetime, timezone
from pathlib import Path

import ed25519
import note
from canonical import ORIGIN, compute_hash


def derive(secret, journal, use):
    """One block of HKDF-SHA-256."""
    extracted = hmac.digest(journal.encode(), secret.encode(), hashlib.sha256)
    return hmac.digest(extracted, f"spanward v1 {use}".encode() + b"\x01", hashlib.sha256)


def write(directory, bodies, secret):
    journal = str(uuid.uuid4())
    seed = derive(secret, journal, "signing")
    key = ed25519.public_key(seed)
    check = hmac.digest(derive(secret, journal, "digest key_check").hex().encode(), journal.encode(), hashlib.sha256)
    first = {"type": "journal", "id": journal, "key": f"ed25519:{key.hex()}", "key_check": f"hmac:{check.hex()[:32]}"}

    directory.mkdir(parents=True, exist_ok=True)
    head = ORIGIN
    with open(directory / "journal.jsonl", "x", encoding="utf-8") as file:
        for seq, body in enumerate([first, *bodies]):
            ts = datetime.now(timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")
            record = {**body, "v": 1, "ts": ts, "seq": seq, "prev_hash": head}
            head = record["hash"] = compute_hash(record)
            # Only what is hashed must be canonical. The line is in Python's default serialization.
            print(json.dumps(record), file=file)
    name = f"spanward/{journal}"
    (directory / "checkpoint").write_bytes(note.sign(name, seq + 1, head, seed).encode())
    return note.format_verifier_key(name, key)


if __name__ == "__main__":
    secret = os.environ.get("SPANWARD_JOURNAL_SECRET") or secrets.token_hex(32)
    print(write(Path(sys.argv[1]), map(json.loads, sys.stdin.buffer), secret))
