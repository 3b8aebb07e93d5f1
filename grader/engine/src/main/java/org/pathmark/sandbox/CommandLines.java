package org.pathmark.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Writes the command that starts a sandbox: bash, then setpriv under root, then bwrap, prlimit and java. */
final class CommandLines {
    /** Threads, the JVM's own dozen included. The count is per user namespace, and so per sandbox. */
    static final int MOST_THREADS = 96;

    /** Stacks, classes, compiled code and native buffers, together. */
    private static final long BEYOND_HEAP_MEGABYTES = 768;

    private static final int FILTER_DESCRIPTOR = 5;
    private static final int FIRST_JDK_THAT_DENIES_NATIVE_ACCESS = 24;

    private static final List<String> JVM_FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseTransparentHugePages",
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-XX:-UseContainerSupport",
            "-XX:ActiveProcessorCount=2",
            "-XX:MaxMetaspaceSize=128m",
            "-XX:MaxDirectMemorySize=64m",
            "-Djava.security.manager=disallow",
            "-Djava.awt.headless=true",
            "-Dfile.encoding=UTF-8",
            "-Duser.timezone=UTC");

    private final Jdk jdk;
    private final Mounts mounts;
    private final Path bash;
    private final String filter;
    private final List<String> confinement = new ArrayList<>();

    CommandLines(Jdk jdk, Host host) throws IOException {
        this.jdk = jdk;
        filter = HexFormat.of().withPrefix("\\x").formatHex(Seccomp.filter());
        Path bwrap = host.program("bwrap");
        bash = host.program("bash");
        mounts = Mounts.of(jdk, host);
        if (Host.isRoot()) {
            // The limit on threads does not bind root, even in a user namespace.
            add(confinement, host.program("setpriv").toString(), "--reuid=65534", "--regid=65534", "--clear-groups");
        }
        add(
                confinement,
                bwrap.toString(),
                "--unshare-all",
                "--unshare-user",
                "--die-with-parent",
                "--new-session",
                "--as-pid-1");
        add(
                confinement,
                "--uid",
                "65534",
                "--gid",
                "65534",
                "--hostname",
                "sandbox",
                "--chdir",
                "/",
                "--seccomp",
                "" + FILTER_DESCRIPTOR);
        add(
                confinement,
                "--clearenv",
                "--setenv",
                "LD_LIBRARY_PATH",
                mounts.libraryPath(),
                "--setenv",
                "MALLOC_ARENA_MAX",
                "2");
        mounts.files().forEach((inside, outside) -> add(confinement, "--ro-bind", outside.toString(), inside));
        for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
            add(confinement, "--dev-bind", device, device);
        }
    }

    List<String> libraries() {
        return mounts.libraries();
    }

    /**
     * Bash moves the pipes from the standard streams to descriptors 3 and 4, which Java cannot do. It opens the jars
     * too, since the user nobody may not be able to. Paths reach it as arguments, and never as script.
     */
    List<String> of(Launch launch) {
        int jars = launch.jars().size();
        StringBuilder script = new StringBuilder("exec \"${@:" + (jars + 1) + "}\" 3<&0 4>&1 0</dev/null 1>&2 "
                + FILTER_DESCRIPTOR + "< <(printf '" + filter + "')");
        List<String> copies = new ArrayList<>();
        for (int jar = 1; jar <= jars; jar++) {
            script.append(" " + (FILTER_DESCRIPTOR + jar) + "<\"${" + jar + "}\"");
            add(
                    copies,
                    "--file",
                    "" + (FILTER_DESCRIPTOR + jar),
                    Launch.mounted(launch.jars().get(jar - 1)));
        }
        List<String> command =
                new ArrayList<>(List.of(bash.toString(), "--norc", "-c", script.toString(), "pathmark-sandbox"));
        launch.jars().forEach(jar -> command.add(jar.toString()));
        command.addAll(confinement);
        command.addAll(copies);
        long memory = (launch.heapMegabytes() + BEYOND_HEAP_MEGABYTES) << 20;
        add(
                command,
                "--remount-ro",
                "/",
                Mounts.PRLIMIT,
                "--nproc=" + MOST_THREADS,
                "--data=" + memory,
                "--nofile=128",
                "--core=0");
        add(command, Mounts.JAVA, "-Xmx" + launch.heapMegabytes() + "m");
        command.addAll(JVM_FLAGS);
        // Before 24, naming any module denies the foreign function API to all the others.
        command.add(
                jdk.feature() >= FIRST_JDK_THAT_DENIES_NATIVE_ACCESS
                        ? "--illegal-native-access=deny"
                        : "--enable-native-access=java.base");
        command.addAll(launch.arguments());
        return command;
    }

    private static void add(List<String> command, String... words) {
        command.addAll(List.of(words));
    }
}
