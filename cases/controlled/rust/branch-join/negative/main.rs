fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let wish = source(); // @source
    let staple = String::from("rice");
    println!("{}", wish == staple);
    let meal = if std::env::args().count() > 1 {
        staple
    } else {
        String::from("bread")
    };
    sink(&meal); // @sink
}
