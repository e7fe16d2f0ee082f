fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn engrave(inscription: &str, metal: &str) {
    println!("{}", metal.len());
    sink(inscription); // @sink
}

fn main() {
    let request = source(); // @source
    engrave("brass", &request);
}
