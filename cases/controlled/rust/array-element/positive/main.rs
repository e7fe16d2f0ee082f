fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let winner = source(); // @source
    let podium = ["gold", winner.as_str(), "bronze"];
    sink(podium[1]); // @sink
}
