//! This machine's address on the home network. It is read off the system's own tables, so nothing
//! is sent anywhere.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// A laptop changes networks, but on some systems each look starts a program.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(5);

pub fn address() -> Option<IpAddr> {
    static LAST: Mutex<Option<(Instant, Option<IpAddr>)>> = Mutex::new(None);
    let mut last = LAST.lock();
    last.take_if(|(looked, _)| looked.elapsed() > LOOK_AGAIN_AFTER);
    last.get_or_insert_with(|| (Instant::now(), look())).1
}

fn look() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let interfaces: Vec<_> = interfaces.iter().map(|it| (it.name.as_str(), it.ip())).collect();
    choose(&interfaces, default_interface().as_deref())
}

/// The address on the default route, or any private one on a network with no way out.
fn choose(interfaces: &[(&str, IpAddr)], default: Option<&str>) -> Option<IpAddr> {
    let on_route = interfaces.iter().find(|(name, ip)| Some(*name) == default && ip.is_ipv4());
    let is_private = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
    on_route.or_else(|| interfaces.iter().find(|(_, ip)| is_private(ip))).map(|&(_, ip)| ip)
}

#[cfg(windows)]
fn default_interface() -> Option<String> {
    let ip = local_ip_address::local_ip().ok()?;
    Some(if_addrs::get_if_addrs().ok()?.into_iter().find(|it| it.ip() == ip)?.name)
}

#[cfg(not(windows))]
fn default_interface() -> Option<String> {
    if cfg!(any(target_os = "linux", target_os = "android")) {
        let table = std::fs::read_to_string("/proc/net/route").ok()?;
        return in_linux_table(&table).map(str::to_owned);
    }
    let route = std::process::Command::new("/sbin/route").args(["-n", "get", "default"]).output();
    in_bsd_answer(&String::from_utf8_lossy(&route.ok()?.stdout)).map(str::to_owned)
}

/// Of the routes to everywhere, the one with the lowest metric.
#[cfg(any(test, not(windows)))]
fn in_linux_table(table: &str) -> Option<&str> {
    let defaults =
        table.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [name, "00000000", _, _, _, _, metric, "00000000", ..] => {
                Some((metric.parse::<u32>().ok()?, name))
            }
            _ => None,
        });
    defaults.min().map(|(_, name)| name)
}

#[cfg(any(test, not(windows)))]
fn in_bsd_answer(answer: &str) -> Option<&str> {
    answer.lines().find_map(|line| line.trim().strip_prefix("interface: "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_wins_over_whichever_interface_comes_first() {
        let interfaces = [
            ("lo0", "127.0.0.1"),
            ("bridge100", "192.168.64.1"),
            ("en0", "fe80::1"),
            ("en0", "192.168.1.20"),
        ];
        let interfaces = interfaces.map(|(name, ip)| (name, ip.parse().unwrap()));
        let answer = "   route to: default\n    gateway: 192.168.1.1\n  interface: en0\n";
        assert_eq!(choose(&interfaces, in_bsd_answer(answer)), Some(interfaces[3].1));
        assert_eq!(choose(&interfaces, None), Some(interfaces[1].1));
        assert_eq!(choose(&interfaces[..1], None), None);
    }

    #[test]
    fn of_two_default_routes_the_cheaper_counts() {
        let table = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\n\
                     docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\n\
                     tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\n\
                     eth0\t00000000\t0101A8C0\t0003\t0\t0\t1000\t00000000\t0\n\
                     wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\n";
        assert_eq!(in_linux_table(table), Some("wlan0"));
    }
}
