fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let remark = source(); // @source
    let floors = 7;
    let mut sign = String::from("stairs");
    if floors - 2 > 4 {
        sign = remark;
    }
    sink(&sign); // @sink
}
