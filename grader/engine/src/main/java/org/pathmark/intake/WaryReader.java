package org.pathmark.intake;

import java.util.Objects;
import org.objectweb.asm.ClassReader;

/** Reads a class file from an upload. ASM's own reader allocates whatever length an attribute claims, which could end the server. */
public final class WaryReader extends ClassReader {
    private final int size;

    public WaryReader(byte[] content) {
        super(content);
        size = content.length;
    }

    @Override
    public byte[] readBytes(int offset, int length) {
        return super.readBytes(Objects.checkFromIndexSize(offset, length, size), length);
    }
}
