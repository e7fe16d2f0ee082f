fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn destination() -> String {
    let asked = source(); // @source
    let usual = String::from("depot");
    println!("{}", usual.is_empty());
    asked
}

fn main() {
    let stop = destination();
    sink(&stop); // @sink
}
