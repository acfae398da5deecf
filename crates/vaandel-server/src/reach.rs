//! By which addresses and names the server can be reached.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::home_network;
use crate::start_error::StartError;

pub struct Reach {
    address: SocketAddr,
    public: Option<PublicUrl>,
}

struct PublicUrl {
    /// As browsers send it: lower case, without a default port.
    origin: String,
    host: String,
}

impl PublicUrl {
    fn parse(text: &str) -> Option<Self> {
        let url: Uri = text.to_ascii_lowercase().parse().ok()?;
        let (scheme, host) = (url.scheme_str()?, url.host()?);
        let origin = match (scheme, url.port_u16()) {
            ("http", None | Some(80)) | ("https", None | Some(443)) => format!("{scheme}://{host}"),
            ("http" | "https", Some(port)) => format!("{scheme}://{host}:{port}"),
            _ => return None,
        };
        (url.path() == "/" && url.query().is_none()).then(|| Self { origin, host: host.to_owned() })
    }
}

impl Reach {
    pub fn new(address: SocketAddr, public_url: Option<&str>) -> Result<Self, StartError> {
        let public = public_url.map(|url| PublicUrl::parse(url).ok_or(StartError::PublicUrl));
        Ok(Self { address, public: public.transpose()? })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn is_loopback_only(&self) -> bool {
        self.address.ip().is_loopback() && self.public.is_none()
    }

    pub fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(|public| public.origin.starts_with("https:"))
    }

    /// The address that other devices can use. Looked up each time, since a laptop changes networks.
    pub fn share_url(&self) -> Option<String> {
        if let Some(public) = &self.public {
            return Some(public.origin.clone());
        }
        let ip = match self.address.ip() {
            ip if ip.is_unspecified() => home_network::address()?,
            ip => ip,
        };
        (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, self.address.port())))
    }

    /// A server on loopback answers only to this machine's own names and its public one. Any other
    /// name means that a foreign site has pointed its DNS here, to get round the browser's guard.
    pub fn accepts_host(&self, host: &str) -> bool {
        if !self.address.ip().is_loopback() {
            return true;
        }
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().to_ascii_lowercase();
        name == "localhost"
            || name.ends_with(".localhost")
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.public.as_ref().is_some_and(|public| public.host == name)
    }

    /// Whether a request with this `Origin` comes from our own page.
    pub fn accepts_origin(&self, origin: &str, host: Option<&str>) -> bool {
        let site = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        site.zip(host).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
            || self.public.as_ref().is_some_and(|public| public.origin == origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reach(address: &str, public_url: Option<&str>) -> Result<Reach, StartError> {
        Reach::new(address.parse().unwrap(), public_url)
    }

    #[test]
    fn only_an_address_that_others_can_use_is_shared() {
        let loopback = reach("127.0.0.1:1815", None).unwrap();
        assert_eq!((loopback.is_loopback_only(), loopback.share_url()), (true, None));
        let home = reach("192.168.1.20:1815", None).unwrap();
        assert!(!home.is_loopback_only());
        assert_eq!(home.share_url().unwrap(), "http://192.168.1.20:1815");
        let proxied = reach("127.0.0.1:1815", Some("https://Play.Example:443/")).unwrap();
        assert!(!proxied.is_loopback_only());
        assert_eq!(proxied.share_url().unwrap(), "https://play.example");
    }

    #[test]
    fn a_public_url_is_a_bare_web_address() {
        for url in ["play.example", "ftp://play.example", "https://play.example/games", ""] {
            assert!(matches!(reach("127.0.0.1:1815", Some(url)), Err(StartError::PublicUrl)));
        }
    }
}
