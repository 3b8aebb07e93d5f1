package org.pathmark.engine;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.pathmark.bridge.MemberName;
import org.pathmark.intake.UntrustedClassReader;
import org.pathmark.wire.Entry;

/** Finds where a submission's methods begin, from the line tables of its class files, which are read as data. */
final class MethodPlaces {
    /** A grading may wait for long, so it keeps no more than this. A library's classes have long names, and go first. */
    private static final int MOST_BYTES = 1 << 20;

    private static final int LONGEST_PLACE = 400;

    private final Map<String, byte[]> classes = new HashMap<>();

    MethodPlaces(List<Entry> files) {
        long room = MOST_BYTES;
        for (Entry file : files.stream()
                .filter(entry -> entry.path().endsWith(".class"))
                .sorted(Comparator.comparingInt(entry -> entry.path().lastIndexOf('/')))
                .toList()) {
            if (file.content().length <= room) {
                room -= file.content().length;
                classes.put(file.path(), file.content());
            }
        }
    }

    /** Takes what the submission says is a {@link MemberName}, and returns its first line as a stack frame. */
    Optional<String> of(String member) {
        try {
            MemberName name = MemberName.parse(member);
            return Optional.ofNullable(classes.get(Entry.pathOf(name.owner())))
                    .flatMap(content -> new LineTables(content).place(name))
                    .filter(place -> place.length() <= LONGEST_PLACE);
        } catch (RuntimeException | StackOverflowError _) {
            // The name or the class file is malformed.
            return Optional.empty();
        }
    }

    private static final class LineTables extends ClassVisitor {
        private final Map<String, Integer> firstLines = new HashMap<>();

        /** What each bridge method calls. Its own line is only that of its class. */
        private final Map<String, String> bridged = new HashMap<>();

        private @Nullable String source;

        LineTables(byte[] content) {
            super(Opcodes.ASM9);
            new UntrustedClassReader(content).accept(this, ClassReader.SKIP_FRAMES);
        }

        Optional<String> place(MemberName name) {
            String method = name.name() + name.descriptor();
            return Optional.ofNullable(firstLines.get(bridged.getOrDefault(method, method)))
                    .filter(_ -> source != null)
                    .map(line -> name.owner() + "." + name.name() + "(" + source + ":" + line + ")");
        }

        @Override
        public void visitSource(@Nullable String file, @Nullable String debug) {
            source = file;
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            boolean isBridge = (access & Opcodes.ACC_BRIDGE) != 0;
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitLineNumber(int line, Label start) {
                    if (!isBridge) {
                        firstLines.putIfAbsent(name + descriptor, line);
                    }
                }

                @Override
                public void visitMethodInsn(int opcode, String owner, String called, String type, boolean onInterface) {
                    if (isBridge) {
                        bridged.put(name + descriptor, called + type);
                    }
                }
            };
        }
    }
}
