package org.pathmark.publish;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.pathmark.authoring.Assignment;
import org.pathmark.wire.Channel;

/** The staff sandbox's main class. It builds one key. */
public final class Publisher {
    private Publisher() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Channel channel = Channel.open();
        channel.send(Commission.Result.class, fulfil(channel.receive(Commission.class)));
    }

    private static Commission.Result fulfil(Commission commission) {
        try {
            List<Object> mistakes = new ArrayList<>();
            for (String name : commission.mistakes()) {
                mistakes.add(instantiate(name));
            }
            return new Commission.Built(
                    KeyBuilder.build((Assignment) instantiate(commission.definition()), mistakes, commission.secret()));
        } catch (AuthoringException e) {
            return new Commission.Refused(String.valueOf(e.getMessage()));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | VirtualMachineError e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            return new Commission.Refused(trace.toString());
        }
    }

    private static Object instantiate(String name) throws ReflectiveOperationException {
        return Class.forName(name).getConstructor().newInstance();
    }
}
