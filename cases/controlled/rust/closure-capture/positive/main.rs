fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let riddle = source(); // @source
    let clue = String::from("look up");
    let ask = move || riddle.clone();
    let nudge = move || clue.clone();
    println!("{}", nudge().len());
    sink(&ask()); // @sink
}
