//! Gravon's XML.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vaandel_fuzz::import("<stratego>", bytes));
