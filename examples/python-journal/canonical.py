"""Reads a journal's line strictly, and writes RFC 8785."""

import hashlib
import json
import math
import re
from decimal import Decimal

ORIGIN = "sha256:" + "0" * 64


def format_number(value):
    if value == 0:
        return "0"
    negative, digits, exponent = Decimal(repr(float(value))).as_tuple()
    n = len(digits) + exponent
    d = "".join(map(str, digits)).rstrip("0")
    if 1 <= n <= 21:
        text = d[:n].ljust(n, "0") + "." + d[n:]
    elif -5 <= n <= 0:
        text = "0." + "0" * -n + d
    else:
        text = (d[0] + "." + d[1:]).rstrip(".") + f"e{n - 1:+d}"
    return "-" * negative + text.rstrip(".")


def canonical(value):
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key.encode("utf-16-be"))
        return "{" + ",".join(canonical(key) + ":" + canonical(value[key]) for key in keys) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(canonical, value)) + "]"
    if value is None or isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    return format_number(value)


def compute_hash(record):
    """Raises a ValueError for a lone surrogate, which cannot be encoded."""
    content = {key: value for key, value in record.items() if key != "hash"}
    return "sha256:" + hashlib.sha256(canonical(content).encode()).hexdigest()


def read_number(text):
    value = float(text)
    if not math.isfinite(value):
        raise ValueError("a number is not a finite double")
    whole = re.fullmatch(r"(-?\d+)(\.0+)?", text)
    if whole and int(whole[1]) != int(value) and whole[1] != format_number(value):
        raise ValueError("an integer is too large to be hashed exactly")
    return value


def read_object(pairs):
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("a key is there twice")
    return members


def parse(line):
    record = json.loads(
        line,
        object_pairs_hook=read_object,
        parse_int=read_number,
        parse_float=read_number,
        parse_constant=read_number,
    )
    if not isinstance(record, dict):
        raise ValueError("the line is not an object")
    return record
