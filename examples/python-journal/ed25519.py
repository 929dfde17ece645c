"""Ed25519 (RFC 8032) in plain affine arithmetic: slow, and not constant-time."""

import hashlib

P = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P


def add(a, b):
    cross = D * a[0] * b[0] * a[1] * b[1]
    x = (a[0] * b[1] + b[0] * a[1]) * pow(1 + cross, -1, P)
    y = (a[1] * b[1] + a[0] * b[0]) * pow(1 - cross, -1, P)
    return x % P, y % P


def multiply(scalar, point):
    total = (0, 1)
    for bit in bin(scalar)[2:]:
        total = add(total, total)
        if bit == "1":
            total = add(total, point)
    return total


def number(data):
    return int.from_bytes(data, "little")


def encode(point):
    return (point[1] | (point[0] & 1) << 255).to_bytes(32, "little")


def decode(data):
    odd, y = divmod(number(data), 2**255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    root = pow(square, (P + 3) // 8, P)
    for x in (root, root * pow(2, (P - 1) // 4, P) % P):
        if x * x % P == square and y < P:
            return (x if x & 1 == odd else P - x), y
    raise ValueError("a key is not a point of the curve")


BASE = decode((4 * pow(5, -1, P) % P).to_bytes(32, "little"))


def challenge(data):
    return number(hashlib.sha512(data).digest()) % ORDER


def expand(seed):
    digest = hashlib.sha512(seed).digest()
    return number(digest[:32]) & (2**254 - 8) | 2**254, digest[32:]


def public_key(seed):
    return encode(multiply(expand(seed)[0], BASE))


def sign(seed, message):
    scalar, prefix = expand(seed)
    nonce = challenge(prefix + message)
    commitment = encode(multiply(nonce, BASE))
    proof = (nonce + challenge(commitment + public_key(seed) + message) * scalar) % ORDER
    return commitment + proof.to_bytes(32, "little")


def verify_signature(signature, message, key):
    commitment, proof = signature[:32], number(signature[32:])
    if len(signature) != 64 or proof >= ORDER:
        return False
    expected = add(multiply(proof, BASE), multiply(ORDER - challenge(commitment + key + message), decode(key)))
    return encode(expected) == commitment
