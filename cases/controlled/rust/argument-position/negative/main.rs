fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn newest<'a>(_older: &'a str, newer: &'a str) -> &'a str {
    newer
}

fn main() {
    let release = source(); // @source
    let shown = newest(&release, "1.0");
    sink(shown); // @sink
}
