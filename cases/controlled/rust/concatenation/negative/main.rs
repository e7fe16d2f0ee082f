fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let spice = source(); // @source
    let soup = String::from("soup with ") + "leek";
    let stew = String::from("stew with ") + &spice;
    println!("{}", stew.len());
    sink(&soup); // @sink
}
