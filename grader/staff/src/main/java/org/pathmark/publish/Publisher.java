package org.pathmark.publish;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pathmark.authoring.Assignment;
import org.pathmark.judge.Outcome;
import org.pathmark.report.Verdict;
import org.pathmark.runner.Autopsy;
import org.pathmark.runner.MemoryClasses;
import org.pathmark.wire.Channel;
import org.pathmark.wire.Reply;

/** The staff sandbox's main class. It builds one key. */
public final class Publisher {
    private static final String LOADER = "assignment";
    private static final Autopsy AUTOPSY = new Autopsy(frame -> LOADER.equals(frame.getClassLoaderName()));

    private Publisher() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Channel channel = Channel.open();
        Thread builder = Thread.currentThread();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> sayLast(channel, refusal(AUTOPSY.ofShutdown(builder, "")))));
        sayLast(channel, fulfil(channel.receive(Commission.class)));
    }

    private static Commission.Result fulfil(Commission commission) {
        try {
            MemoryClasses classes = new MemoryClasses(LOADER, ClassLoader.getSystemClassLoader(), commission.files());
            List<Object> mistakes = new ArrayList<>();
            for (String name : commission.mistakes()) {
                mistakes.add(classes.instantiate(name));
            }
            Assignment assignment = (Assignment) classes.instantiate(commission.definition());
            return new Commission.Built(
                    KeyBuilder.build(assignment, mistakes, commission.instances(), commission.secret()));
        } catch (AuthoringException e) {
            return new Commission.Refused(String.valueOf(e.getMessage()));
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            return refusal(AUTOPSY.of(e, "", false));
        }
    }

    private static Commission.Refused refusal(Reply.Aborted aborted) {
        Outcome.Lost lost = aborted.cause() == Reply.Cause.STOPPED
                ? Outcome.Lost.at(
                        Verdict.TIMEOUT,
                        "It was still running when its time was up. Look for an endless loop, or raise secondsToBuild.",
                        aborted)
                : Outcome.Lost.of(aborted);
        return new Commission.Refused("Building the answer key failed. " + lost.message());
    }

    private static void sayLast(Channel channel, Commission.Result result) {
        try {
            channel.send(Commission.Result.class, result);
        } catch (IOException e) {
            // The other end has gone.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
