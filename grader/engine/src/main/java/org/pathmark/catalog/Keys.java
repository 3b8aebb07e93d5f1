package org.pathmark.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingOutputStream;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.primitives.Longs;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.pathmark.build.KeyBuilderMain;
import org.pathmark.build.KeyRequest;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.TemporaryFile;
import org.pathmark.key.Case;
import org.pathmark.key.Key;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.JvmLaunch;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.Sandboxes;
import org.pathmark.wire.Decoder;
import org.pathmark.wire.Encoder;
import org.pathmark.wire.MalformedException;

/** Builds each answer key once, in the staff sandbox, and keeps it in a folder. */
public final class Keys {
    private static final int BUILD_HEAP_MEGABYTES = 900;
    private static final int MOST_KEY_BYTES = 256 << 20;

    /** Validating a key takes about six times its size. The largest built-in's is 16 MiB. */
    private static final int MOST_NEW_KEY_BYTES =
            (int) Longs.constrainToRange(Runtime.getRuntime().maxMemory() / 10, 48 << 20, MOST_KEY_BYTES);

    private static final int HASH_LENGTH = 16;

    private final Sandboxes sandboxes;
    private final List<Path> builder;
    private final Path testRunner;
    private final TestLister tests;
    private final Path folder;

    /** After an upgrade every key is missing, and a class may ask for all of them at once. */
    private final Semaphore builds =
            new Semaphore((int) Math.max(2, Runtime.getRuntime().maxMemory() >> 29), true);

    /** Finds an assignment's JUnit tests. */
    @FunctionalInterface
    public interface TestLister {
        List<Case> list(AssignmentPackage assignmentPackage, long secret) throws IOException, Rejection;
    }

    public Keys(Sandboxes sandboxes, Jars jars, Path folder, TestLister tests) {
        this.tests = tests;
        testRunner = jars.junit();
        this.sandboxes = sandboxes;
        this.builder =
                List.of(jars.api(), jars.authoring(), jars.runner(), jars.judge(), jars.staff(), jars.families());
        this.folder = folder;
    }

    /** Returns an assignment with the key whose hidden cases are drawn from {@code secret}. */
    public KeyedAssignment publish(AssignmentPackage assignmentPackage, long secret) throws IOException, Rejection {
        return publish(assignmentPackage, secret, MOST_KEY_BYTES);
    }

    /** Does the same for an assignment that is being validated, whose key must suit this process's heap. */
    public KeyedAssignment publishNew(AssignmentPackage assignmentPackage, long secret) throws IOException, Rejection {
        return publish(assignmentPackage, secret, MOST_NEW_KEY_BYTES);
    }

    private KeyedAssignment publish(AssignmentPackage assignmentPackage, long secret, int mostBytes)
            throws IOException, Rejection {
        Path file = file(assignmentPackage, secret);
        Key built;
        try {
            built = read(file);
        } catch (FileNotFoundException | EOFException | MalformedException e) {
            built = build(assignmentPackage, secret, mostBytes);
            Key key = built;
            keep(out -> new Encoder(out).write(Key.class, key), file);
        }
        String version = shorten(Hashing.sha256()
                .newHasher()
                .putString(
                        file.getFileName()
                                + assignmentPackage.bundle().text(Settings.FILE).orElseThrow(),
                        UTF_8));
        return new KeyedAssignment(
                assignmentPackage,
                built,
                assignmentPackage.settings().applyTo(built, assignmentPackage.marking()),
                version);
    }

    /** One at a time, since a key is in memory twice while it is read. */
    private synchronized Key read(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new Decoder(in).read(Key.class, MOST_KEY_BYTES);
        }
    }

    /** Builds a key afresh, and tells whether it is the one that is kept. If not, neither is kept. */
    public boolean comesOutTheSame(AssignmentPackage assignmentPackage, long secret) throws IOException, Rejection {
        Key again = build(assignmentPackage, secret, MOST_NEW_KEY_BYTES);
        Path file = file(assignmentPackage, secret);
        HashingOutputStream hash = new HashingOutputStream(Hashing.sha256(), OutputStream.nullOutputStream());
        new Encoder(hash).write(Key.class, again);
        boolean same = hash.hash().equals(MoreFiles.asByteSource(file).hash(Hashing.sha256()));
        if (!same) {
            Files.delete(file);
        }
        return same;
    }

    /** Keeps a key, which another machine may have built, in the place that {@link #file} names. */
    public void adopt(byte[] key, Path file) throws IOException {
        keep(out -> out.write(key), file);
    }

    private void keep(TemporaryFile.Content key, Path file) throws IOException {
        Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", null);
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                key.writeTo(out);
                out.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns where a key is kept. Its name is a hash of all that it is built from, which the settings are not. */
    public Path file(AssignmentPackage assignmentPackage, long secret) throws IOException {
        Hasher hasher = Hashing.sha256()
                .newHasher()
                .putString(assignmentPackage.contract(), UTF_8)
                .putLong(secret);
        for (Path jar :
                Iterables.concat(builder, assignmentPackage.hasTests() ? List.of(testRunner) : List.<Path>of())) {
            hasher.putBytes(Files.readAllBytes(jar));
        }
        for (Map.Entry<String, ByteSource> file :
                assignmentPackage.bundle().contents().entrySet()) {
            if (!file.getKey().equals(Settings.FILE) && !file.getKey().equals(AssignmentPackage.HANDOUT)) {
                hasher.putString(file.getKey(), UTF_8)
                        .putInt((int) file.getValue().size());
                file.getValue().copyTo(Funnels.asOutputStream(hasher));
            }
        }
        return folder.resolve(shorten(hasher) + ".key");
    }

    private static String shorten(Hasher hasher) {
        return hasher.hash().toString().substring(0, HASH_LENGTH);
    }

    private Key build(AssignmentPackage assignmentPackage, long secret, int mostBytes) throws IOException, Rejection {
        builds.acquireUninterruptibly();
        try {
            Key judged = assignmentPackage.definition().isEmpty()
                    ? new Key(List.of())
                    : keyRequest(assignmentPackage, secret, mostBytes);
            List<Case> listed = assignmentPackage.hasTests() ? tests.list(assignmentPackage, secret) : List.of();
            for (Case test : listed) {
                if (judged.points().containsKey(test.method())) {
                    throw new Rejection(
                            "The test class " + test.method() + " has the name of a judged method. Rename the class.");
                }
            }
            return new Key(judged.checks(), listed);
        } finally {
            builds.release();
        }
    }

    private Key keyRequest(AssignmentPackage assignmentPackage, long secret, int mostBytes)
            throws IOException, Rejection {
        KeyRequest keyRequest = new KeyRequest(
                assignmentPackage.main().entries().toList(),
                assignmentPackage.definition().orElseThrow(),
                assignmentPackage.mistakes(),
                assignmentPackage.instances(),
                secret,
                assignmentPackage.marking());
        try (Sandbox staff = sandboxes.start(JvmLaunch.of(builder, BUILD_HEAP_MEGABYTES, KeyBuilderMain.class))) {
            KeyRequest.Result result = staff.ask(
                            KeyRequest.class,
                            keyRequest,
                            KeyRequest.Result.class,
                            mostBytes,
                            assignmentPackage.settings().buildTime())
                    .reply()
                    .orElse(new KeyRequest.Refused("The answer key went past a limit: "
                            + assignmentPackage.settings().buildTime().toSeconds() + " seconds, " + BUILD_HEAP_MEGABYTES
                            + " MiB of memory, or " + (mostBytes >> 20)
                            + " MiB in size. Use fewer or smaller instances."));
            if (result instanceof KeyRequest.Refused refused) {
                throw new Rejection(refused.reason());
            }
            return ((KeyRequest.Built) result).key();
        }
    }
}
