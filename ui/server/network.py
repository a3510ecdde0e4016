"""This machine's addresses on the local network, found without asking any other host."""

import ipaddress
import socket
import sys
from contextlib import suppress

ROOM = "SHATTERLINE_ROOM"
"""The environment variable that holds the origin at which a classroom reaches this server."""
MOST_SOCKETS = 10_000


def local_addresses() -> list[str]:
    """Those of a home or campus network first, before those of containers and tunnels."""
    import psutil

    up = [name for name, stats in psutil.net_if_stats().items() if stats.isup]
    found = [
        (name.startswith(("docker", "br-", "virbr", "vEthernet", "tun", "utun")), each.address)
        for name in up
        for each in psutil.net_if_addrs().get(name, [])
        if each.family == socket.AF_INET
    ]
    addresses = (ipaddress.ip_address(address) for _, address in sorted(found))
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


def forbid_lookups() -> None:
    """Streamlit would ask other hosts for this machine's address, as when an origin is foreign."""
    from streamlit import net_util

    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    net_util.get_internal_ip = lambda: next(iter(local_addresses()), None)


def allow_many_sockets() -> None:
    """The usual limit on open files, 256 or 1,024, is too low for a hall of phones."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_SOCKETS if hard == resource.RLIM_INFINITY else min(MOST_SOCKETS, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
