//! Recognising a format, and unpacking gzip and zip.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vaandel_fuzz::import("", bytes));
