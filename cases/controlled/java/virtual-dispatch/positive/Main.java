public class Main {
    static String source() {
        return System.getenv("INPUT");
    }

    static void sink(String value) {
        System.out.println(value);
    }

    interface Speaker {
        String answer(String prompt);
    }

    static class Heron implements Speaker {
        @Override
        public String answer(String prompt) {
            return prompt;
        }
    }

    static class Finch implements Speaker {
        @Override
        public String answer(String prompt) {
            return "chirp";
        }
    }

    public static void main(String[] args) {
        Speaker speaker = new Heron();
        String phrase = source(); // @source
        sink(speaker.answer(phrase)); // @sink
    }
}
