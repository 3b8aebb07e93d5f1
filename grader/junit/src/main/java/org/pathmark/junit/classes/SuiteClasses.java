package org.pathmark.junit.classes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.pathmark.suite.SuiteEvent;
import org.pathmark.suite.SuiteRequest;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Request;

/**
 * A project's classes, ready for both ways of running its tests.
 *
 * @param plain for a run beside staff's own solution
 * @param bridged for a run against a submission
 * @param stubs the binary names of the classes that forward their calls
 */
public record SuiteClasses(
        List<Entry> plain,
        List<Entry> bridged,
        Set<String> stubs,
        Set<String> readOnlyFields,
        List<String> testClasses,
        SuiteEvent.Loaded loaded) {
    public static SuiteClasses of(SuiteRequest.Load load) {
        ClassFiles tests = new ClassFiles(load.tests());
        tests.classes.values().forEach(Calls::redirectTimeouts);
        List<Entry> plain = Stream.of(load.staff(), load.given(), tests.entries())
                .flatMap(List::stream)
                .toList();

        ClassFiles given = new ClassFiles(load.given());
        given.classes.values().forEach(new BlankConstructors(given.classes)::addToValue);
        Set<String> readOnly = ReadOnlyFields.find(given.classes.values());
        List<Entry> forStudents = given.entries();

        ClassFiles main = new ClassFiles(
                Stream.concat(load.staff().stream(), forStudents.stream()).toList());
        StaticCounters counters = new StaticCounters(given, main);
        Set<String> named = withNested(main, load.named());
        Map<String, ClassNode> stubs = stub(main, named);
        List<ClassNode> all = Stream.concat(main.classes.values().stream(), tests.classes.values().stream())
                .toList();
        for (ClassNode type : all) {
            Calls.redirectBulk(type);
            Calls.redirectFields(type, use -> isForwarded(use, type, stubs));
        }
        Stream<String> cannotCross = tests.classes.values().stream()
                .flatMap(type -> Stream.concat(
                        counters.refusals(type),
                        !named.isEmpty() && mentions(type, named) ? Calls.reflection(type) : Stream.empty()));
        List<String> refusals =
                Stream.concat(cannotCross, GradedTests.refusals(all)).distinct().toList();
        return new SuiteClasses(
                plain,
                Stream.concat(main.entries().stream(), tests.entries().stream()).toList(),
                Set.copyOf(binaryNames(stubs.keySet())),
                readOnly,
                binaryNames(candidates(tests)),
                new SuiteEvent.Loaded(new Request.Connect(forStudents, binaryNames(named)), refusals));
    }

    /** Returns the classes that may hold tests. A library's others may need classes that are not there. */
    private static Set<String> candidates(ClassFiles tests) {
        Set<String> names = new TreeSet<>();
        for (ClassNode type : tests.classes.values()) {
            boolean inner = type.innerClasses.stream()
                    .anyMatch(
                            entry -> entry.name.equals(type.name) && !ClassFiles.has(entry.access, Opcodes.ACC_STATIC));
            if (!inner
                    && (isAnnotated(type, tests)
                            || type.innerClasses.stream()
                                    .anyMatch(entry -> entry.name.startsWith(type.name + "$")
                                            && isAnnotated(tests.classes.get(entry.name), tests)))) {
                names.add(type.name);
            }
        }
        return names;
    }

    private static boolean isAnnotated(@Nullable ClassNode type, ClassFiles tests) {
        return type != null
                && (Stream.concat(
                                        Stream.of(type.visibleAnnotations),
                                        type.methods.stream().map(method -> method.visibleAnnotations))
                                .filter(Objects::nonNull)
                                .flatMap(List::stream)
                                .anyMatch(use -> use.desc.startsWith("Lorg/junit/jupiter/")
                                        || isComposed(tests.classes.get(use.desc.substring(1, use.desc.length() - 1))))
                        || Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                                .anyMatch(parent -> isAnnotated(tests.classes.get(parent), tests)));
    }

    private static boolean isComposed(@Nullable ClassNode annotation) {
        return annotation != null
                && annotation.visibleAnnotations != null
                && annotation.visibleAnnotations.stream().anyMatch(use -> !use.desc.startsWith("Ljava/"));
    }

    private static Set<String> withNested(ClassFiles main, List<String> names) {
        Set<String> named = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(
                names.stream().map(name -> name.replace('.', '/')).toList());
        while (!pending.isEmpty()) {
            String name = pending.remove();
            named.add(name);
            for (InnerClassNode inner : requireNonNull(main.classes.get(name), name).innerClasses) {
                if (name.equals(inner.outerName) && !ClassFiles.has(inner.access, Opcodes.ACC_PRIVATE)) {
                    pending.add(inner.name);
                }
            }
        }
        return named;
    }

    /** An exception is copied, and an interface has nothing to forward. A constant's own body is forwarded by its enum. */
    private static Map<String, ClassNode> stub(ClassFiles main, Set<String> named) {
        BlankConstructors blank = new BlankConstructors(main.classes);
        Map<String, ClassNode> stubs = new HashMap<>();
        for (ClassNode type : main.classes.values()) {
            if (named.contains(type.name) && blank.isThrowable(type)) {
                blank.add(type);
            } else if (named.contains(type.name) && !ClassFiles.isInterface(type)) {
                new Stubs(main.classes).make(type);
                stubs.put(type.name, type);
            } else if (named.contains(type.superName) && ClassFiles.has(type.access, Opcodes.ACC_ENUM)) {
                type.methods.removeIf(method -> !method.name.startsWith("<"));
            }
        }
        return stubs;
    }

    private static boolean isForwarded(FieldInsnNode use, ClassNode user, Map<String, ClassNode> stubs) {
        ClassNode owner = stubs.get(use.owner);
        return owner != null
                && !owner.name.equals(user.name)
                && owner.fields.stream()
                        .noneMatch(
                                field -> field.name.equals(use.name) && ClassFiles.has(field.access, Opcodes.ACC_ENUM));
    }

    /** A library that only tests use may look inside classes for its own reasons. */
    private static boolean mentions(ClassNode type, Set<String> named) {
        Set<String> used = new HashSet<>();
        type.accept(new ClassRemapper(new ClassNode(), new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                used.add(name);
                return name;
            }
        }));
        return !Collections.disjoint(used, named);
    }

    private static List<String> binaryNames(Set<String> internal) {
        return internal.stream().map(name -> name.replace('/', '.')).toList();
    }
}
