package org.pathmark.sandbox;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;

/** A seccomp filter, in classic BPF, that lets a JVM make threads but no process, socket or kernel object. */
final class Seccomp {
    private static final int LOAD = 0x20;
    private static final int JUMP_IF_EQUAL = 0x15;
    private static final int JUMP_IF_AT_LEAST = 0x35;
    private static final int JUMP_IF_ANY_BIT = 0x45;
    private static final int RETURN = 0x06;

    // Offsets in struct seccomp_data.
    private static final int NUMBER = 0;
    private static final int ARCHITECTURE = 4;
    private static final int FIRST_ARGUMENT = 16;

    private static final int ALLOW = 0x7fff0000;
    private static final int EPERM = 0x00050001;
    private static final int ENOSYS = 0x00050026;
    private static final int CLONE_THREAD = 0x10000;
    private static final int CLONE3 = 435;
    private static final int FIRST_X32_CALL = 0x40000000;

    /**
     * The calls denied are socket, ptrace, process_vm_writev, unshare, setns, mount, bpf, keyctl, add_key, request_key,
     * io_uring_setup, memfd_create, perf_event_open, userfaultfd, shmget and msgget; then fork and vfork.
     */
    private record Abi(int architecture, int cloneCall, int... denied) {}

    private static final Map<String, Abi> ABIS = Map.of(
            "amd64",
                    new Abi(
                            0xC000003E,
                            56,
                            41,
                            101,
                            311,
                            272,
                            308,
                            165,
                            321,
                            250,
                            248,
                            249,
                            425,
                            319,
                            298,
                            323,
                            29,
                            68,
                            57,
                            58),
            "aarch64",
                    new Abi(
                            0xC00000B7,
                            220,
                            198,
                            117,
                            271,
                            97,
                            268,
                            40,
                            280,
                            219,
                            217,
                            218,
                            425,
                            279,
                            241,
                            282,
                            194,
                            186));

    private final ByteBuffer program = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);

    private Seccomp() {}

    static byte[] filter() throws SandboxException {
        Abi abi = ABIS.get(System.getProperty("os.arch"));
        if (abi == null || !System.getProperty("os.name").equals("Linux")) {
            throw new SandboxException("The sandbox needs Linux on x86-64 or ARM64.");
        }
        Seccomp filter = new Seccomp();
        filter.emit(LOAD, 0, 0, ARCHITECTURE);
        filter.emit(JUMP_IF_EQUAL, 1, 0, abi.architecture());
        filter.emit(RETURN, 0, 0, ENOSYS);
        filter.emit(LOAD, 0, 0, NUMBER);
        filter.answer(JUMP_IF_AT_LEAST, FIRST_X32_CALL, ENOSYS);
        // clone3 keeps its flags where a filter cannot read them. Told that it is missing, libc uses clone.
        filter.answer(JUMP_IF_EQUAL, CLONE3, ENOSYS);
        for (int call : abi.denied()) {
            filter.answer(JUMP_IF_EQUAL, call, EPERM);
        }
        filter.emit(JUMP_IF_EQUAL, 1, 0, abi.cloneCall());
        filter.emit(RETURN, 0, 0, ALLOW);
        filter.emit(LOAD, 0, 0, FIRST_ARGUMENT);
        filter.answer(JUMP_IF_ANY_BIT, CLONE_THREAD, ALLOW);
        filter.emit(RETURN, 0, 0, EPERM);
        return Arrays.copyOf(filter.program.array(), filter.program.position());
    }

    private void answer(int test, int operand, int action) {
        emit(test, 0, 1, operand);
        emit(RETURN, 0, 0, action);
    }

    private void emit(int code, int skipIfTrue, int skipIfFalse, int operand) {
        program.putShort((short) code)
                .put((byte) skipIfTrue)
                .put((byte) skipIfFalse)
                .putInt(operand);
    }
}
