class Helper {
    static String label(String section, String article) {
        return "[" + article + "]";
    }
}
