//! The addresses at which other machines can reach this one.

use std::net::{IpAddr, Ipv4Addr};

/// The names of interfaces that lead to containers, virtual machines and VPNs begin like this.
const VIRTUAL: [&str; 11] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vboxnet",
    "tun",
    "utun",
    "wg",
    "tailscale",
];

/// Where a listener on `bound` can be reached, the likeliest for a phone on the same Wi-Fi first.
/// It is never empty.
pub fn reachable(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
            && interface.is_oper_up()
        {
            found.push((interface.name, address));
        }
    }
    found.sort_by_key(|(name, address)| unlikeliness(name, *address));
    if found.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    found.into_iter().map(|(_, address)| address.into()).collect()
}

/// Home routers nearly all give out addresses in 192.168. One that ends in 1 is a router's own, so it
/// is likely to be this machine's side of a virtual network, which on Windows may have any name.
fn unlikeliness(interface: &str, address: Ipv4Addr) -> impl Ord + use<> {
    let interface = interface.to_ascii_lowercase();
    let is_virtual = VIRTUAL.iter().any(|start| interface.starts_with(start));
    let [first, _, _, last] = address.octets();
    (is_virtual, address.is_link_local(), !address.is_private(), last == 1, first != 192)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_containers_and_vpns() {
        let mut interfaces = [
            ("docker0", [172, 17, 0, 1]),
            ("vEthernet (WSL)", [192, 168, 80, 1]),
            ("Ethernet 2", [192, 168, 56, 1]),
            ("eth1", [169, 254, 3, 4]),
            ("eth0", [10, 0, 0, 8]),
            ("wlan0", [192, 168, 1, 5]),
        ];
        interfaces.sort_by_key(|&(name, address)| unlikeliness(name, address.into()));
        assert_eq!(interfaces.map(|(name, _)| name)[..4], ["wlan0", "eth0", "Ethernet 2", "eth1"]);
    }
}
