use std::collections::HashMap;

fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let reading = source(); // @source
    let mut gauges = HashMap::new();
    gauges.insert("wind", String::from("calm"));
    gauges.insert("tide", reading);
    sink(&gauges["wind"]); // @sink
}
