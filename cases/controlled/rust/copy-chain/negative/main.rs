fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let heirloom = String::from("barley");
    let seed = source(); // @source
    let sprout = heirloom.clone();
    let stalk = sprout;
    let grain = &stalk;
    println!("{}", heirloom.len() + seed.len());
    sink(grain); // @sink
}
