package org.pathmark.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real PostgreSQL server, on a free port and in a temporary folder. Tests share one, each with a database of its own. */
public final class Postgres {
    private static Postgres shared;

    private final Path folder = Files.createTempDirectory("pathmark-postgres");
    private final boolean root = System.getProperty("user.name").equals("root");
    private final int port;
    private int databases;

    private Postgres() throws IOException {
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        if (root) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        run("initdb", "--no-sync", "--auth=trust", "--username=pathmark", "--encoding=UTF8", "--locale=C", "data");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                stop();
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }

    public static synchronized Postgres get() throws IOException {
        if (shared == null) {
            shared = new Postgres();
        }
        return shared;
    }

    /** Returns the URL of a new, empty database. */
    public synchronized String newDatabase() throws IOException {
        String name = "test" + ++databases;
        run("createdb", "--host=127.0.0.1", "--port=" + port, "--username=pathmark", name);
        return "postgresql://pathmark:not%40a-secret@127.0.0.1:" + port + "/" + name;
    }

    public void start() throws IOException {
        run("pg_ctl", "start", "--wait", "-D", "data", "--log=log", "-o", "-p " + port + " -h 127.0.0.1 -k ''");
    }

    /** Stops it as a crash would. */
    public void stop() throws IOException {
        run("pg_ctl", "stop", "--wait", "-D", "data", "--mode=immediate");
    }

    /** Debian keeps the server's programs off the path, and they refuse to run as root. */
    private void run(String... words) throws IOException {
        List<String> command = new ArrayList<>(
                root ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of());
        command.addAll(List.of(
                "sh", "-c", "for bin in /usr/lib/postgresql/*/bin; do PATH=$bin:$PATH; done; exec \"$@\"", "sh"));
        command.addAll(List.of(words));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(words[0] + " failed: " + output);
        }
    }
}
