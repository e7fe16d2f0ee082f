use std::collections::VecDeque;

fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let caller = source(); // @source
    let mut waiting = VecDeque::from([caller]);
    waiting.push_back(String::from("operator"));
    waiting.pop_front();
    sink(&waiting[0]); // @sink
}
