//! Runs a Rust function as the judges do. Package protocol has what it says.

use std::io::Write;
use std::time::Instant;

/// Returns the number of the variant to run. A lone solution is number 0.
pub fn variant() -> usize {
    std::env::var("WINNER_VARIANT").map_or(0, |number| number.parse().unwrap())
}

/// Tells whether the printing macros are to print.
pub fn may_print() -> bool {
    std::env::var_os("WINNER_QUIET").is_none()
}

fn say(text: &str) {
    std::io::stdout().flush().unwrap();
    let line = format!("\x1ewinner {text}\n");
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Calls the function on each row.
pub fn answer_rows(name: &str, call: fn(Vec<i32>) -> String) {
    let rows = std::fs::read_to_string(std::env::var("WINNER_ROWS").unwrap()).unwrap();
    say(&format!("ready {name}"));
    for line in rows.lines() {
        let words = line.split(' ').skip(1);
        let nums = words.map(|word| word.parse().unwrap()).collect();
        let start = Instant::now();
        let value = call(nums);
        say(&format!("{} {value}", start.elapsed().as_nanos()));
    }
}
