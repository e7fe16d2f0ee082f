fn main() {
    let words: Vec<String> = std::env::args().collect(); // @sink
    let path = std::env::temp_dir().join(&words[1]); // @sink
    let byte = unsafe { *words[1].as_ptr().add(64) }; // @sink
    println!("{} {byte}", path.display());
}
