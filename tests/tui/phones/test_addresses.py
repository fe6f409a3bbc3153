from types import SimpleNamespace

import pytest

from tui.phones.addresses import usual_address


def have(monkeypatch, adapters):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


@pytest.mark.parametrize(
    ("name", "ip"),
    [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("utun3", "10.8.0.2"),
        ("wg0", "10.2.0.2"),
        ("bridge100", "192.168.64.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("TAP-Windows Adapter V9", "10.8.0.2"),
        ("work", "100.101.102.103"),
        ("en5", "169.254.3.4"),
        ("en6", ("fe80::1", 0, 4)),
    ],
)
def test_a_physical_adapter_is_preferred_and_no_other_is_picked(monkeypatch, name, ip):
    have(monkeypatch, {name: ip, "en0": "192.168.1.20"})
    assert usual_address("") == "192.168.1.20"
    have(monkeypatch, {name: ip})
    assert usual_address("") == ""


def test_wifi_is_preferred_unless_another_was_used_last_time(monkeypatch):
    have(monkeypatch, {"eth0": "10.0.0.5", "wlp2s0": "192.168.1.20"})
    assert usual_address("192.168.7.7") == "192.168.1.20"
    assert usual_address("10.0.0.5") == "10.0.0.5"
