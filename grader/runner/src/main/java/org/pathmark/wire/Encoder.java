package org.pathmark.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Writes records, sealed interfaces of records, lists, enums, strings, numbers and their arrays as length-prefixed
 * frames. A record or array crosses a stream once; after that it is named by its number, until both ends forget.
 */
public final class Encoder {
    static final int FRESH = -1;
    private static final int FIRST_CAPACITY = 1 << 12;

    private final OutputStream out;
    private final IdentityHashMap<Object, Integer> written = new IdentityHashMap<>();
    private ByteBuffer buffer = allocate(FIRST_CAPACITY);

    public Encoder(OutputStream out) {
        this.out = out;
    }

    /** Writes one frame and flushes it. */
    public <T> void write(Class<T> type, T message) throws IOException {
        buffer.clear().putInt(0);
        put(type, message);
        buffer.putInt(0, buffer.position() - Integer.BYTES);
        out.write(buffer.array(), buffer.arrayOffset(), buffer.position());
        out.flush();
        buffer = allocate(FIRST_CAPACITY);
    }

    /** Lets go of what has been written. The decoder must forget at the same place in the stream. */
    public void forget() {
        written.clear();
    }

    private void put(Type type, Object value) {
        if (type instanceof ParameterizedType listType) {
            List<?> list = (List<?>) value;
            room(Integer.BYTES).putInt(list.size());
            for (Object element : list) {
                put(listType.getActualTypeArguments()[0], element);
            }
        } else if (value instanceof Integer number) {
            room(Integer.BYTES).putInt(number);
        } else if (value instanceof Long number) {
            room(Long.BYTES).putLong(number);
        } else if (value instanceof Double number) {
            room(Double.BYTES).putDouble(number);
        } else if (value instanceof Boolean flag) {
            room(1).put((byte) (flag ? 1 : 0));
        } else if (value instanceof String text) {
            putBytes(text.getBytes(UTF_8));
        } else if (value instanceof Enum<?> constant) {
            putBytes(constant.name().getBytes(UTF_8));
        } else {
            Integer number = written.get(value);
            room(Integer.BYTES).putInt(number == null ? FRESH : number);
            if (number == null) {
                putFresh((Class<?>) type, value);
                written.put(value, written.size());
            }
        }
    }

    private void putFresh(Class<?> type, Object value) {
        if (value instanceof byte[] bytes) {
            putBytes(bytes);
        } else if (value instanceof int[] ints) {
            reserve(ints.length, Integer.BYTES).asIntBuffer().put(ints);
        } else if (value instanceof double[] doubles) {
            reserve(doubles.length, Double.BYTES).asDoubleBuffer().put(doubles);
        } else {
            room(1).put((byte) Shape.variants(type).indexOf(value.getClass()));
            Shape shape = Shape.of(value.getClass());
            try {
                for (int at = 0; at < shape.types.length; at++) {
                    put(shape.types[at], shape.accessors[at].invoke(value));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("cannot write " + value.getClass(), e);
            }
        }
    }

    private void putBytes(byte[] bytes) {
        reserve(bytes.length, 1).put(bytes);
    }

    /** Writes an array's length, and returns the space for its elements. */
    private ByteBuffer reserve(int length, int width) {
        int bytes = Math.multiplyExact(length, width);
        room(Integer.BYTES + bytes).putInt(length);
        ByteBuffer space = buffer.slice(buffer.position(), bytes).order(buffer.order());
        buffer.position(buffer.position() + bytes);
        return space;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = allocate(Math.max(buffer.capacity() * 2, buffer.position() + bytes + FIRST_CAPACITY))
                    .put(buffer.flip());
        }
        return buffer;
    }

    private static ByteBuffer allocate(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }
}
