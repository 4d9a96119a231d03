//! The cases and the terms in a folder, a zip or another tool's file.

mod compete;
mod cph;
mod files;
mod kattis;
mod leftovers;
mod library_checker;
mod package;
mod polygon;
mod terms;
mod unzip;

pub use package::{Package, files_with_rules};
