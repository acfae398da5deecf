//! Typed setups and `.stg`.

#![no_main]

use vaandel_records::read_setups;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match read_setups(bytes) {
    Err(error) => vaandel_fuzz::check_message(&error),
    Ok(setups) => {
        assert!(!setups.is_empty());
        for typed in setups {
            let turned = read_setups(typed.turned_round().to_string().as_bytes()).unwrap();
            assert_eq!(turned[0].turned_round(), typed.setup());
        }
    }
});
