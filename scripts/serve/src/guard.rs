//! Keeps other sites out. Any page that the user visits can send requests to loopback, and by
//! pointing a name of its own at 127.0.0.1 it could read the answers too.

use hyper::Request;
use hyper::header::{HOST, ORIGIN};

/// Why `request` is not one that our own page on `port` makes, if it is not.
pub(crate) fn objection<B>(request: &Request<B>, port: u16) -> Option<&'static str> {
    let is_ours = |authority: &str| {
        // A browser leaves out the usual port.
        let (name, given) = authority.rsplit_once(':').unwrap_or((authority, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
    };
    let values = |name| {
        let values = request.headers().get_all(name).into_iter();
        Vec::from_iter(values.map(|value| value.to_str().unwrap_or_default()))
    };
    let target = request.uri().authority();
    if !matches!(values(HOST)[..], [host] if is_ours(host))
        || target.is_some_and(|target| !is_ours(target.as_str()))
    {
        return Some("the Host is not this machine's loopback");
    }
    let is_our_page = |origin: &&str| origin.strip_prefix("http://").is_some_and(is_ours);
    (!values(ORIGIN).iter().all(is_our_page)).then_some("the Origin is another site")
}
