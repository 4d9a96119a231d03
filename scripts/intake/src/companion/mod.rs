//! Problems from Competitive Companion, the browser extension.

mod listener;
mod payload;
mod request;

pub use listener::{Listener, PORTS};
pub use payload::{Batch, Delivery};
pub use request::Refusal;
