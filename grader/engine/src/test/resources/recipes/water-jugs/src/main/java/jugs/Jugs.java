package jugs;

/** How many litres each of two jugs can hold. */
public record Jugs(int first, int second) {
    public static Jugs parse(String text) {
        String[] litres = text.split(" and ");
        return new Jugs(Integer.parseInt(litres[0]), Integer.parseInt(litres[1]));
    }

    @Override
    public String toString() {
        return first + " and " + second;
    }
}
