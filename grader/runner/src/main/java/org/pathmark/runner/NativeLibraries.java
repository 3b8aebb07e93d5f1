package org.pathmark.runner;

/**
 * Keeps native code from the submission. The JVM lets only one class loader load a given library, and the sandbox has
 * nowhere to write a new one, so once every library is taken {@code System.load} can only fail. Without this, on a JDK
 * before 24, a submission could bind the JDK's own native methods to its classes and reach past the module system.
 */
final class NativeLibraries {
    private static final int FIRST_JDK_THAT_DENIES_LOADING = 24;

    private NativeLibraries() {}

    static void claim(String[] libraries) throws ClassNotFoundException {
        if (Runtime.version().feature() >= FIRST_JDK_THAT_DENIES_LOADING) {
            return;
        }
        // The JDK takes the libraries that it may need later: net and nio, zip, and jimage.
        Class.forName("sun.nio.ch.IOUtil");
        Class.forName("java.util.zip.Inflater");
        Class.forName("jdk.internal.jimage.NativeImageBuffer");
        for (String library : libraries) {
            try {
                System.load(library);
            } catch (UnsatisfiedLinkError e) {
                // The JDK has it already.
            }
        }
    }
}
