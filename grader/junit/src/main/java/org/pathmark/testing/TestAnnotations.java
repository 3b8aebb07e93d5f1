package org.pathmark.testing;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads what an instructor has said of a test. Several libraries have a {@code GradedTest}, so it is known by its simple name. */
public final class TestAnnotations {
    /** What a {@code GradedTest} may call its points, in any case and with any underscores. The first that it has counts. */
    public static final List<String> POINTS =
            List.of("maxScore", "maxPoints", "maxMarks", "points", "marks", "score", "weight", "value");

    private TestAnnotations() {}

    /** Tells whether an attribute has a name, however its words are joined. */
    public static boolean isSpelling(String attribute, String name) {
        return attribute.replace("_", "").equalsIgnoreCase(name);
    }

    /** Tells whether a method or class is hidden by an annotation of its own, or one that it inherits. */
    public static boolean hides(AnnotatedElement element) {
        return AnnotationSupport.findRepeatableAnnotations(element, Tag.class).stream()
                        .anyMatch(tag -> tag.value().strip().equalsIgnoreCase("hidden"))
                || graded(element, "visibility")
                        .filter(visibility -> !visibility.toString().matches("(?i)visible|"))
                        .isPresent();
    }

    /** Returns the points that a {@code GradedTest} gives. */
    public static Optional<Double> points(AnnotatedElement element) {
        return POINTS.stream()
                .flatMap(name -> graded(element, name).stream())
                .findFirst()
                .filter(Number.class::isInstance)
                .map(points -> ((Number) points).doubleValue());
    }

    public static Optional<Double> weight(AnnotatedElement element) {
        return AnnotationSupport.findAnnotation(element, Weight.class).map(Weight::value);
    }

    /** Returns the name that a {@code GradedTest} gives, unless that is its library's default. */
    public static Optional<String> name(AnnotatedElement element) {
        return graded(element, "name").map(Object::toString).filter(name -> !name.matches("(?i)unnamed test|"));
    }

    private static Optional<Object> graded(AnnotatedElement element, String name) {
        for (Annotation annotation : element.getAnnotations()) {
            if (annotation.annotationType().getSimpleName().equals("GradedTest")) {
                for (Method attribute : annotation.annotationType().getDeclaredMethods()) {
                    if (isSpelling(attribute.getName(), name)) {
                        return Optional.of(ReflectionSupport.invokeMethod(attribute, annotation));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
