"""The addresses at which a phone can reach this machine."""

import ipaddress
import os
import re
import socket

import ifaddr
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|wsl|bridge|"
    r"tun|tap|wg|zt|ppp|vpn|ipsec|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|warp|anyconnect|pangp",
    re.I,
)
# This address is reserved for documentation, so only the default route leads to it.
OUTSIDE_ADDRESS = "203.0.113.1"
EVERYWHERE = ("0.0.0.0", "::", "")


def is_local(host: str) -> bool:
    """Return whether a host is a loopback or wildcard name, which would be useless in a QR code."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_addresses() -> list[str]:
    """Return this machine's IPv4 addresses, with the likeliest one for home Wi-Fi first."""
    default = source_towards(OUTSIDE_ADDRESS)
    found = [
        (
            bool(VIRTUAL.search(adapter.nice_name)),
            ip.ip != default,
            # An unplugged adapter can keep its address, but not the route to its own network.
            ip.ip != source_towards(_neighbour(ip.ip)),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip.ip.startswith("169.254.")
    ]
    return [address for *_, address in sorted(found)]


def source_towards(destination: str) -> str:
    """Return the local address on the route to `destination`, or an empty string if there is no route.

    Connecting a UDP socket finds the route and sends nothing.
    """
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        return "" if probe.connect_ex((destination, 9)) else str(probe.getsockname()[0])


def _neighbour(address: str) -> str:
    """Return another host's address in the same /30 network."""
    return str(ipaddress.IPv4Address(int(ipaddress.IPv4Address(address)) & ~3 | (2 if address[-1] in "13579" else 1)))


def reachable_hosts(own: str) -> list[str]:
    """Return the hosts, with ports, for the join link. `own`, which the GM uses, is first unless it is local."""
    name, port = split_domain_port(own)
    bound = os.environ.get("TABLEKIT_BOUND_HOST", "")
    addresses = network_addresses() if bound in EVERYWHERE else [] if is_local(bound) else [bound]
    hosts = [f"{address}:{port}" if port else address for address in addresses]
    return list(dict.fromkeys(hosts if is_local(name) else [own, *hosts]))
