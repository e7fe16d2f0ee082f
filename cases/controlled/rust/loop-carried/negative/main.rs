fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let drizzle = String::from("mist");
    let rain = source(); // @source
    let mut gutter = "";
    let mut barrel = "";
    for _ in 0..3 {
        barrel = gutter;
        gutter = &drizzle;
    }
    println!("{}", drizzle == rain);
    sink(barrel); // @sink
}
