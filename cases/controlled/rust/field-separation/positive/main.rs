fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

struct Flight {
    origin: String,
    gate: String,
}

fn main() {
    let airport = source(); // @source
    let flight = Flight {
        origin: airport,
        gate: String::from("B12"),
    };
    println!("{}", flight.gate.len());
    sink(&flight.origin); // @sink
}
