"""The addresses at which a phone can reach this machine."""

import ipaddress
import os
import re

import ifaddr
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|wsl|tun|tap|wg|tailscale|zt|bridge", re.I)
EVERYWHERE = ("0.0.0.0", "::", "")


def is_local(host: str) -> bool:
    """Whether a name means "this machine" to whoever uses it, and so is useless in a QR code."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for home Wi-Fi first."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip.ip.startswith("169.254.")
    ]
    return [address for *_, address in sorted(found)]


def reachable_hosts(own: str) -> list[str]:
    """Hosts, with ports, for the join link: the GM's own if others could use it too, then the network's."""
    name, port = split_domain_port(own)
    bound = os.environ.get("TABLEKIT_BOUND_HOST", "")
    addresses = network_addresses() if bound in EVERYWHERE else [] if is_local(bound) else [bound]
    hosts = [f"{address}:{port}" if port else address for address in addresses]
    return list(dict.fromkeys(hosts if is_local(name) else [own, *hosts]))
