//! Scripts that were written for a released version keep working.

use std::path::Path;

use serde_json::Value;

use crate::support::{vaandel, vaandel_with_input};

fn recorded(name: &str) -> Value {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0").join(name);
    std::fs::read_to_string(file).unwrap().parse().unwrap()
}

#[test]
fn its_commands_options_and_variables_are_still_there() {
    for (command, options) in recorded("options.json").as_object().unwrap() {
        let args: Vec<_> = command.split_whitespace().chain(["-h"]).collect();
        let help = vaandel(&args).expect_status(0).stdout;
        let listing = help.split("Examples:").next().unwrap();
        let words: Vec<_> = listing.split([' ', '\n', ',', '=', '[', ']']).collect();
        for option in options.as_array().unwrap() {
            assert!(words.contains(&option.as_str().unwrap()), "vaandel {command}: {option}");
        }
    }
}

/// Every field of `then` is there, with the same type.
fn assert_same_fields(then: &Value, now: &Value, place: &str) {
    assert_eq!(std::mem::discriminant(then), std::mem::discriminant(now), "{place}: {now}");
    for (name, field) in then.as_object().into_iter().flatten() {
        let kept = now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}"));
        if !field.is_null() {
            assert_same_fields(field, kept, &format!("{place}.{name}"));
        }
    }
    if let (Some(then), Some(now)) = (then.get(0), now.get(0)) {
        assert_same_fields(then, now, place);
    }
}

#[test]
fn its_json_output_has_the_same_fields() {
    for run in recorded("output.json").as_array().unwrap() {
        let [command, stdin] = ["args", "stdin"].map(|field| run[field].as_str().unwrap());
        let now = vaandel_with_input(&command.split(' ').collect::<Vec<_>>(), stdin).json();
        let then = run["lines"].as_array().unwrap();
        assert_eq!(now.len(), then.len(), "{command}");
        for (then, now) in then.iter().zip(&now) {
            assert_same_fields(then, now, command);
        }
    }
}
