fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn strip(text: &str) -> &str {
    text.trim()
}

fn tidy(text: &str) -> &str {
    strip(text)
}

fn main() {
    let memo = source(); // @source
    let header = tidy(" agenda ");
    let footer = tidy(&memo);
    println!("{}", header.len());
    sink(footer); // @sink
}
