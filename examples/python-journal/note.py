"""Checkpoints, which are C2SP signed notes."""

import hashlib
from base64 import b64decode, b64encode

import ed25519


def compute_key_id(name, key):
    return hashlib.sha256(name.encode() + b"\n\x01" + key).digest()[:4]


def format_verifier_key(name, key):
    return "+".join([name, compute_key_id(name, key).hex(), b64encode(b"\x01" + key).decode()])


def read_verifier_key(text):
    return b64decode(text.split("+", 2)[2])[1:]


def sign(name, size, head, seed):
    text = f"{name}\n{size}\n{head}\n"
    signature = compute_key_id(name, ed25519.public_key(seed)) + ed25519.sign(seed, text.encode())
    return f"{text}\n— {name} {b64encode(signature).decode()}\n"


def parse_claims(note):
    """Returns the unverified name, size and head."""
    name, size, head = note.split("\n")[:3]
    return name, int(size), head


def is_signed_by(note, name, key):
    text, signatures = note.rsplit("\n\n", 1)
    ours = [b64decode(line.split(" ")[2]) for line in signatures.splitlines() if line.startswith(f"— {name} ")]
    return any(
        data[:4] == compute_key_id(name, key) and ed25519.verify_signature(data[4:], f"{text}\n".encode(), key) for data in ours
    )
