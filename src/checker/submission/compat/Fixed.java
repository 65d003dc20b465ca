package compat;

/** Stands in for the usual sources of chance and delay, so that every run is the same. */
public final class Fixed {
    /** Games are played under several. Near seeds would begin with like numbers. */
    private static final long SEED =
        Long.parseLong(System.getenv().getOrDefault("TICTACTOE_SEED", "0")) * 1_000_003;

    private static final java.util.Random SOURCE = new java.util.Random(1 + SEED);
    private static long start;

    private Fixed() {}

    public static long seed() {
        return SOURCE.nextLong();
    }

    public static double random() {
        return SOURCE.nextDouble();
    }

    public static long currentTimeMillis() {
        final long now = System.currentTimeMillis();
        start = start == 0 ? now : start;
        return 1_000_000_000_000L + SEED + now - start;
    }

    public static void sleep(long... time) throws InterruptedException {}

    public static void sleep(java.time.Duration time) throws InterruptedException {}
}
