package org.pathmark.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pathmark.bridge.MemberName;
import org.pathmark.wire.Entry;

class MethodPlacesTest {
    private static final String NAME = Generic.class.getName();
    private static final String GET = new MemberName(NAME, "get", "()Ljava/lang/Object;", false).text();

    static final class Generic implements Supplier<Integer> {
        @Override
        public Integer get() {
            return new Throwable().getStackTrace()[0].getLineNumber();
        }
    }

    private static byte[] classFile() throws IOException {
        try (InputStream in = requireNonNull(Generic.class.getResourceAsStream("/" + Entry.pathOf(NAME)))) {
            return in.readAllBytes();
        }
    }

    @Test
    void aCallThroughAGenericInterfaceLeadsToTheMethodThatWasWritten() throws IOException {
        assertThat(new MethodPlaces(List.of(Entry.ofClass(NAME, classFile()))).of(GET))
                .contains(NAME + ".get(MethodPlacesTest.java:" + new Generic().get() + ")");
    }

    @Test
    void aFalseNameOrADamagedClassHasNoPlace() throws IOException {
        MethodPlaces places = new MethodPlaces(List.of(Entry.ofClass(NAME, classFile())));
        assertThat(places.of("")).isEmpty();
        assertThat(places.of(GET.replace(" get ", " other "))).isEmpty();
        assertThat(new MethodPlaces(List.of(Entry.ofClass(NAME, Arrays.copyOf(classFile(), 90)))).of(GET))
                .isEmpty();
    }
}
