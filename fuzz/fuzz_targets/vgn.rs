//! Our own records.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vaandel_fuzz::import("[Format \"1\"]\n", bytes));
