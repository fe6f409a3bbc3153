"""This computer's addresses, the likeliest to be on the table's Wi-Fi first."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"(?i)^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp"
    r"|ipsec|awdl|llw|ham)|vpn|virtual|vmware|hyper-v|tailscale|zerotier|wireguard|wintun|tunnel"
    r"|nordlynx|mullvad|proton|anyconnect|bluetooth"
)
_WIRELESS = re.compile(r"(?i)^wl|wi-?fi|wireless|802\.11")
_OF_TUNNELS = IPv4Network("100.64.0.0/10")


class Address(NamedTuple):
    ip: str
    adapter: str

    @property
    def is_loopback(self) -> bool:
        return IPv4Address(self.ip).is_loopback

    @property
    def is_physical(self) -> bool:
        ip = IPv4Address(self.ip)
        is_unreachable = ip.is_loopback or ip.is_link_local or ip in _OF_TUNNELS
        return not is_unreachable and not _VIRTUAL.search(self.adapter)

    @property
    def remark(self) -> str:
        if self.is_loopback:
            return "this computer only"
        return self.adapter if self.is_physical else f"{self.adapter}, a VPN or a virtual network"


def addresses() -> list[Address]:
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return sorted(found, key=_unlikeliness)


def usual_address(last_used: str) -> str:
    """The address last used, or else the likeliest. Empty if this computer is on no network."""
    found = addresses()
    kept = (each.ip for each in found if each.ip == last_used)
    return next(kept, next((each.ip for each in found if each.is_physical), ""))


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    is_private = IPv4Address(address.ip).is_private
    is_wireless = bool(_WIRELESS.search(address.adapter))
    return address.is_loopback, not address.is_physical, not is_private, not is_wireless
