"""A class's code is a hash of the lecturer's secret key, so any server can tell whose it is."""

import asyncio
import hashlib

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that could be read as another.
LENGTH = 6
_hashing = asyncio.Lock()


def code_of(key: str) -> str:
    """There are under 10⁹ codes. The hash is slow, so that no key can be found by trying."""
    digest = hashlib.scrypt(key.encode(), salt=b"shatterline", n=2**14, r=8, p=1, dklen=8)
    number = int.from_bytes(digest)
    return "".join(LETTERS[number // len(LETTERS) ** k % len(LETTERS)] for k in range(LENGTH))


async def code_in_turn(key: str) -> str:
    """One at a time, so that it takes at most one core."""
    async with _hashing:
        return await asyncio.to_thread(code_of, key)
