//! The UCC referee's log.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vaandel_fuzz::import("./bot RED SETUP\n", bytes));
