package org.pathmark.wire;

/** A file held in memory. Its path uses forward slashes. */
public record Entry(String path, byte[] content) {
    /** Returns the file that holds a class. */
    public static Entry ofClass(String className, byte[] content) {
        return new Entry(pathOf(className), content);
    }

    /** Returns the path that a class is found under. */
    public static String pathOf(String className) {
        return className.replace('.', '/').concat(".class");
    }
}
