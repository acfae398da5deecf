//! Lists of starts.

#![no_main]

use vaandel_records::{Record, read_starts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match read_starts(bytes) {
    Err(error) => vaandel_fuzz::check_message(&error),
    Ok(starts) => {
        assert!(!starts.is_empty());
        for start in starts {
            assert_eq!(start.to_string().parse(), Ok(start));
            assert_eq!(Record::from_start(start, Default::default()).start().start(), start);
        }
    }
});
