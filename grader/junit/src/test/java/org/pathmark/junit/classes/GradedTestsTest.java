package org.pathmark.junit.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.pathmark.testing.TestAnnotations;

@SuppressWarnings("SameNameButDifferent") // Each library has an annotation of this name.
class GradedTestsTest {
    interface Marks {
        @Retention(RetentionPolicy.RUNTIME)
        @interface GradedTest {
            double marks();
        }

        @GradedTest(marks = 2.5)
        void test();
    }

    interface OutOf {
        @Retention(RetentionPolicy.RUNTIME)
        @interface GradedTest {
            int score() default 0;

            int max_points();
        }

        @GradedTest(max_points = 3)
        void test();
    }

    interface OnlyNamed {
        @Retention(RetentionPolicy.RUNTIME)
        @interface GradedTest {
            String name();
        }

        @GradedTest(name = "a")
        void test();
    }

    interface Unknown {
        @Retention(RetentionPolicy.RUNTIME)
        @interface GradedTest {
            double worth();
        }

        @GradedTest(worth = 2)
        void test();
    }

    interface Text {
        @Retention(RetentionPolicy.RUNTIME)
        @interface GradedTest {
            String points();
        }

        @GradedTest(points = "2")
        void test();
    }

    interface Flagged {
        @Retention(RetentionPolicy.RUNTIME)
        @interface GradedTest {
            double points();

            boolean hidden();
        }

        @GradedTest(points = 2, hidden = true)
        void test();
    }

    interface Discarded {

        @interface GradedTest {
            double points();
        }

        @GradedTest(points = 2)
        void test();
    }

    private static List<String> refusals(Class<?> test) throws IOException {
        List<ClassNode> classes = new ArrayList<>();
        for (String name : List.of(test.getName(), test.getName() + "$GradedTest")) {
            classes.add(new ClassNode());
            new ClassReader(name).accept(classes.getLast(), 0);
        }
        return GradedTests.refusals(classes).toList();
    }

    @Test
    void commonSpellingsOfPointsAreRead() throws Exception {
        assertThat(TestAnnotations.points(Marks.class.getMethod("test"))).contains(2.5);
        assertThat(TestAnnotations.points(OutOf.class.getMethod("test"))).contains(3.0);
        assertThat(TestAnnotations.points(OnlyNamed.class.getMethod("test"))).isEmpty();
        for (Class<?> test : List.of(Marks.class, OutOf.class, OnlyNamed.class)) {
            assertThat(refusals(test)).isEmpty();
        }
    }

    @Test
    void whatWouldBeMisreadIsRefused() throws IOException {
        assertThat(refusals(Unknown.class)).singleElement().asString().contains("worth", "double points()");
        assertThat(refusals(Text.class)).singleElement().asString().contains("not a number");
        assertThat(refusals(Flagged.class)).singleElement().asString().contains("hidden", "String visibility()");
        assertThat(refusals(Discarded.class)).singleElement().asString().contains("RetentionPolicy.RUNTIME");
    }
}
