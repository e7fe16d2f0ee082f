fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let venue = "town hall";
    let speaker = source(); // @source
    if speaker == venue {
        return;
    }
    let poster = format!("{} at {}", venue, 7);
    sink(&poster); // @sink
}
