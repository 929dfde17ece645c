"""Usage: verify.py PATH [KEY]. Exits 0 if the journal is valid, 2 if it is broken, and 1 if it cannot be checked."""

import hashlib
import sys
from pathlib import Path

import ed25519
import note
from canonical import ORIGIN, compute_hash, parse
from operator_actions import OperatorActionChecker


def require(condition, message):
    if not condition:
        raise ValueError(message)


def read_chained_records(path):
    seq, head = 0, ORIGIN
    with open(path, "rb") as file:
        for number, line in enumerate(file, 1):
            try:
                text = line.decode("utf-8-sig").strip(" \t\r\n")
                if not text:
                    continue
                record = parse(text)
                require(record.get("hash") == compute_hash(record), "the record does not match its hash")
                require(type(record.get("seq")) is float and record["seq"] == seq, f"record {seq} belongs here")
                require(record.get("prev_hash") == head, "the record does not follow the one before")
            except ValueError as error:
                raise ValueError(f"line {number}: {error}") from None
            yield record
            seq, head = seq + 1, record["hash"]
    require(seq > 0, "the journal is empty")


def get_key(record):
    return bytes.fromhex(record["key"].removeprefix("ed25519:"))


def verify(path, trusted_key):
    """Returns the head, the record count, and the reason why some records are not attested, or None."""
    checkpoint = path.with_name("checkpoint")
    require(not trusted_key or checkpoint.exists(), "there is no checkpoint")
    signed = checkpoint.read_text("utf-8-sig") if trusted_key else None
    name, size, sealed_head = note.parse_claims(signed) if signed else (None, 0, None)
    journal, key, trusted, doubt = None, None, False, None

    for count, record in enumerate(read_chained_records(path), 1):
        if count == 1 and record.get("type") == "journal":
            journal, key = record["id"], get_key(record)
            checker = OperatorActionChecker(journal)
        elif journal and record.get("type") == "rotation":
            text = f"spanward rotation v1\n{journal}\n{record['prev_hash']}\n{record['key']}\n"
            signature = bytes.fromhex(record["signature"])
            require(ed25519.verify_signature(signature, text.encode(), key), "a rotation is not signed by the old key")
            key = get_key(record)
        trusted = trusted or key == trusted_key
        if journal and record.get("v") not in (1, 2):
            doubt = "a record is of an unknown version"
        elif journal:
            checker.check_record(record)
        if count == size:
            require(name == f"spanward/{journal}" and record["hash"] == sealed_head, "the checkpoint is of another history")
            require(trusted and note.is_signed_by(signed, name, key), "your key does not vouch for the checkpoint")

    require(count >= size, "the tail was cut")
    for document in path.parent.glob("documents/sha256=" + "?" * 64):
        text = document.read_text("utf-8-sig").strip()
        require(hashlib.sha256(text.encode()).hexdigest() == document.name[-64:], "a document was edited")
    if trusted_key and count > size:
        doubt = "there are records after the checkpoint"
    return record["hash"], count, doubt


def main(location, key=None):
    path = Path(location) / "journal.jsonl" if Path(location).is_dir() else Path(location)
    trusted_key = key and note.read_verifier_key(key)
    try:
        head, count, doubt = verify(path, trusted_key)
    except (ValueError, KeyError) as error:
        print(f"broken: {error}")
        return 2
    print(f"could not check: {doubt}" if doubt else f"holds: {count} records, head {head}")
    return 1 if doubt else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
