package org.pathmark.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.pathmark.key.Key;
import org.pathmark.publish.Commission;
import org.pathmark.publish.Publisher;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Launch;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.Sandboxes;
import org.pathmark.wire.Decoder;
import org.pathmark.wire.Encoder;
import org.pathmark.wire.MalformedException;

/** Builds each answer key once, in the staff sandbox, and keeps it in a folder that only its owner can read. */
public final class Keys {
    private static final Duration BUILD_TIME = Duration.ofMinutes(2);
    private static final int BUILD_HEAP_MEGABYTES = 900;
    private static final int MOST_KEY_BYTES = 256 << 20;
    private static final int VERSION_LENGTH = 16;

    private record Edition(String id, long secret) {}

    private final Sandboxes sandboxes;
    private final Jars jars;
    private final Path folder;
    private final Map<Edition, Published> loaded = new ConcurrentHashMap<>();

    public Keys(Sandboxes sandboxes, Jars jars, Path folder) {
        this.sandboxes = sandboxes;
        this.jars = jars;
        this.folder = folder;
    }

    /** Returns an assignment with the key whose hidden cases are drawn from {@code secret}. */
    public Published publish(Coursework coursework, long secret) throws IOException {
        try {
            return loaded.computeIfAbsent(new Edition(coursework.id(), secret), edition -> {
                try {
                    return loadOrBuild(coursework, secret);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private Published loadOrBuild(Coursework coursework, long secret) throws IOException {
        List<Path> code = List.of(
                jars.api(),
                jars.authoring(),
                jars.runner(),
                jars.judge(),
                jars.staff(),
                coursework.bundle().jar());
        Hasher hasher =
                Hashing.sha256().newHasher().putString(coursework.id(), UTF_8).putLong(secret);
        for (Path jar : code) {
            hasher.putBytes(Files.readAllBytes(jar));
        }
        String version = hasher.hash().toString().substring(0, VERSION_LENGTH);
        Path file = folder.resolve(coursework.id() + "-" + version + ".key");
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new Published(coursework, new Decoder(in).read(Key.class, MOST_KEY_BYTES), version);
        } catch (java.io.FileNotFoundException | EOFException | MalformedException e) {
            Key key = build(coursework, secret, code);
            store(key, file);
            return new Published(coursework, key, version);
        }
    }

    private Key build(Coursework coursework, long secret, List<Path> code) throws IOException {
        Commission commission = new Commission(
                coursework.definition(),
                coursework.wrongSamples().stream().map(Sample::className).toList(),
                secret);
        try (Sandbox staff = sandboxes.start(Launch.of(code, BUILD_HEAP_MEGABYTES, Publisher.class))) {
            Commission.Result result = staff.ask(
                            Commission.class, commission, Commission.Result.class, MOST_KEY_BYTES, BUILD_TIME)
                    .reply()
                    .orElse(new Commission.Refused("It went past the limits on time, memory or size."));
            if (result instanceof Commission.Refused refused) {
                throw new IOException("The key of " + coursework.id() + " could not be built. " + refused.reason());
            }
            return ((Commission.Built) result).key();
        }
    }

    private void store(Key key, Path file) throws IOException {
        Files.createDirectories(folder);
        Path draft = Files.createTempFile(folder, "draft", null);
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                new Encoder(out).write(Key.class, key);
                out.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
