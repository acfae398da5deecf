//! Gravon's older notation.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vaandel_fuzz::import("# Stratego-Notation v2\n", bytes));
