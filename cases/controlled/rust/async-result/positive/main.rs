use std::thread;

fn source() -> String {
    std::env::var("INPUT").unwrap_or_default()
}

fn sink(value: &str) {
    println!("{value}");
}

fn main() {
    let dough = source(); // @source
    let oven = thread::spawn(move || dough);
    let kettle = thread::spawn(move || String::from("tea"));
    kettle.join().unwrap();
    let served = oven.join().unwrap();
    sink(&served); // @sink
}
