fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let extra = source(); // @source
    let mut receipt = String::from("total ");
    if std::env::args().count() == 1 {
        receipt.push_str("due");
        println!("{}", receipt.len());
        return;
    }
    receipt.push_str(&extra);
    sink(&receipt); // @sink
}
