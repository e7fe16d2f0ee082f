fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let planet = source(); // @source
    let moon = String::from("Titan");
    println!("{}", moon.len());
    sink(&planet); // @sink
}
