fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let gear = 1;
    let manual = source(); // @source
    let display = match gear {
        1 => manual.as_str(),
        2 => "cruise",
        _ => "neutral",
    };
    sink(display); // @sink
}
