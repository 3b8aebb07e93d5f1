package org.pathmark.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The machine that sandboxes start on: its programs, and how to mend it when they cannot. */
record Host(List<Path> searchPath) {
    private static final Path APPARMOR_SWITCH = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    static Host of(Map<String, String> environment) {
        return new Host(
                Arrays.stream(environment.getOrDefault("PATH", "/usr/bin:/bin").split(":", -1))
                        .map(Path::of)
                        .filter(Path::isAbsolute)
                        .toList());
    }

    static boolean isRoot() throws IOException {
        return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    }

    Path program(String name) throws SandboxException {
        String from = switch (name) {
            case "bwrap" -> "bubblewrap";
            case "prlimit", "setpriv" -> "util-linux";
            case "ldd" -> "libc-bin";
            default -> name;
        };
        return searchPath.stream()
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new SandboxException(
                        "The sandbox needs " + name + ", which is not installed. Install it:\n  sudo apt-get install "
                                + from + "\nor the package of that name from dnf, pacman or zypper."));
    }

    /** Explains a failed start from what bubblewrap or the JVM said. */
    static String mend(String complaint) throws IOException {
        boolean restricted = Files.exists(APPARMOR_SWITCH)
                && Files.readString(APPARMOR_SWITCH).startsWith("1");
        boolean contained = Files.exists(Path.of("/.dockerenv")) || Files.exists(Path.of("/run/.containerenv"));
        return mend(complaint, restricted, contained);
    }

    static String mend(String complaint, boolean appArmorRestricts, boolean inContainer) {
        String failure = "The sandbox did not start: " + complaint.strip() + "\n";
        if (complaint.contains("source path") || complaint.contains("Can't open source")) {
            return failure
                    + "Under root, sandboxes run as the user nobody, who must be able to read the JDK. Set PATHMARK_JDK to one outside a home folder.";
        }
        if (!complaint.contains("bwrap:")) {
            return failure
                    + "The JVM failed inside it. It needs Linux 5.14 or newer; to try another JDK, set PATHMARK_JDK.";
        }
        if (inContainer) {
            return failure
                    + "Docker's defaults forbid the namespaces that bubblewrap needs. Start the container with:\n"
                    + "  --security-opt seccomp=unconfined --security-opt apparmor=unconfined"
                    + (appArmorRestricts
                            ? "\nand on the host, which restricts them too:\n  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
                            : "");
        }
        if (appArmorRestricts) {
            return failure
                    + "AppArmor forbids user namespaces to programs without a profile. From Pathmark's folder, run:\n"
                    + "  sudo install -m 644 bin/pathmark-bwrap.apparmor /etc/apparmor.d/pathmark-bwrap\n"
                    + "  sudo apparmor_parser -r /etc/apparmor.d/pathmark-bwrap";
        }
        return failure + "bubblewrap needs user namespaces. Allow them:\n  sudo sysctl user.max_user_namespaces=15000\n"
                + "and, where the kernel has this setting:\n  sudo sysctl kernel.unprivileged_userns_clone=1";
    }
}
