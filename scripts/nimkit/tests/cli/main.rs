//! Tests that run the real binary, as one test program: each further one would cost a link.

mod bundle;
mod cargo_settings;
mod choosing_cases;
mod course;
mod doctor;
mod explore;
mod guess;
mod harness;
mod intake;
mod judges;
mod lessons;
mod links;
mod own_rules;
mod partisan;
mod play;
mod plot;
mod practice;
mod readme;
mod referees;
mod saved_rules;
#[cfg(feature = "games")]
mod serve;
mod setup;
mod shipping;
#[cfg(feature = "games")]
mod solve;
mod stale;
mod stress;
mod submit;
mod support;
mod tables;
mod test;
mod test_command;
mod transcript;
mod upgrade;
