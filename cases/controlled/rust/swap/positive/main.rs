fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let mut front = String::from("blank");
    let mut back = source(); // @source
    std::mem::swap(&mut front, &mut back);
    sink(&front); // @sink
}
