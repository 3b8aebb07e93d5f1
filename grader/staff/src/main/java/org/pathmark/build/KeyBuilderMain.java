package org.pathmark.build;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pathmark.authoring.Assignment;
import org.pathmark.runner.MemoryClasses;
import org.pathmark.wire.Channel;

/** The staff sandbox's main class. It builds one key. */
public final class KeyBuilderMain {
    private static final String LOADER = "assignment";
    private static final BuildFailures FAILURES = new BuildFailures(LOADER);

    private KeyBuilderMain() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Channel channel = Channel.open();
        Thread builder = Thread.currentThread();
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> sayLast(channel, new KeyRequest.Refused(FAILURES.ofShutdown(builder)))));
        sayLast(channel, fulfil(channel.receive(KeyRequest.class)));
    }

    private static KeyRequest.Result fulfil(KeyRequest keyRequest) {
        try {
            MemoryClasses classes = new MemoryClasses(LOADER, ClassLoader.getSystemClassLoader(), keyRequest.files());
            List<Object> mistakes = new ArrayList<>();
            for (String name : keyRequest.mistakes()) {
                mistakes.add(instantiate(classes, name));
            }
            Assignment assignment = (Assignment) instantiate(classes, keyRequest.definition());
            return new KeyRequest.Built(KeyBuilder.build(
                    assignment, mistakes, keyRequest.instances(), keyRequest.secret(), keyRequest.marking()));
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            return new KeyRequest.Refused(FAILURES.of(e, keyRequest.definition()));
        }
    }

    private static Object instantiate(MemoryClasses classes, String name) throws ReflectiveOperationException {
        try {
            return classes.instantiate(name);
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw new AuthoringException(
                    name + " needs a constructor without parameters, so that Pathmark can make one.");
        }
    }

    private static void sayLast(Channel channel, KeyRequest.Result result) {
        try {
            channel.send(KeyRequest.Result.class, result);
        } catch (IOException e) {
            // The other end has gone.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
