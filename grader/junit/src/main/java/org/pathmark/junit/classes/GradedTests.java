package org.pathmark.junit.classes;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.pathmark.testing.TestAnnotations;

/** Finds a {@code GradedTest} that would be misread, and so would give tests other points or show hidden ones. */
final class GradedTests {
    /** An annotation with only these attributes states no points. */
    private static final String DESCRIPTIVE = "name|number|description|visibility|tags?";

    private GradedTests() {}

    static Stream<String> refusals(Collection<ClassNode> classes) {
        return classes.stream()
                .filter(type -> type.name.matches("(.*[/$])?GradedTest")
                        && type.interfaces.contains("java/lang/annotation/Annotation"))
                .filter(type -> retention(type).equals("SOURCE") || isUsed(type, classes))
                .flatMap(type ->
                        fault(type).map(fault -> "@" + type.name.replaceAll("[/$]", ".") + " " + fault).stream());
    }

    private static Optional<String> fault(ClassNode annotation) {
        List<MethodNode> attributes = annotation.methods.stream()
                .filter(method -> !method.name.startsWith("<"))
                .toList();
        List<String> names = attributes.stream().map(method -> method.name).toList();
        Optional<MethodNode> points = TestAnnotations.POINTS.stream()
                .flatMap(name -> attributes.stream().filter(method -> TestAnnotations.isSpelling(method.name, name)))
                .findFirst();
        if (!retention(annotation).equals("RUNTIME")) {
            return Optional.of("cannot be read while tests run. Declare it with @Retention(RetentionPolicy.RUNTIME).");
        } else if (points.isPresent() && !points.get().desc.matches("\\(\\)[BSIJFD]")) {
            return Optional.of("has an attribute " + points.get().name
                    + " that is not a number. Declare the points as double points().");
        } else if (points.isEmpty() && !names.stream().allMatch(name -> name.matches(DESCRIPTIVE))) {
            return Optional.of("has no attribute that is known to hold points, among " + String.join(", ", names)
                    + ". Declare the points as double points().");
        }
        return names.stream()
                .filter(name -> name.matches("(?!visibility$)(?i:(is_?)?(hidden|visible|visibility))"))
                .findFirst()
                .map(
                        name -> "has an attribute " + name
                                + ", which would be ignored. Declare String visibility() in its place, and set it to \"visible\" or \"hidden\".");
    }

    private static String retention(ClassNode annotation) {
        return Stream.ofNullable(annotation.visibleAnnotations)
                .flatMap(List::stream)
                .filter(use -> use.desc.equals("Ljava/lang/annotation/Retention;"))
                .map(use -> ((String[]) use.values.get(1))[1])
                .findFirst()
                .orElse("CLASS");
    }

    private static boolean isUsed(ClassNode annotation, Collection<ClassNode> classes) {
        String descriptor = "L" + annotation.name + ";";
        return classes.stream().flatMap(GradedTests::annotations).anyMatch(use -> use.desc.equals(descriptor));
    }

    private static Stream<AnnotationNode> annotations(ClassNode type) {
        return Stream.concat(
                        Stream.of(type.visibleAnnotations, type.invisibleAnnotations),
                        type.methods.stream()
                                .flatMap(method -> Stream.of(method.visibleAnnotations, method.invisibleAnnotations)))
                .filter(Objects::nonNull)
                .flatMap(List::stream);
    }
}
