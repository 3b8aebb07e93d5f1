package org.pathmark.family.problem.build;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.report.Words;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.ValueText;

/** Calls the reference's method as a student's will be called, and tells an author what stands in the way. */
record ProblemMethod(OwnMethod called, Method method, Object reference) {
    /** The call for one instance, with its arguments as text and as they were read back. */
    record Call(ProblemMethod of, String instance, List<String> arguments, List<Object> values) {
        /** Works with the reference's problem, and names the instance in whatever goes wrong. */
        <T> T use(Function<Problem<?>, T> work) {
            String subject = "The problem that " + of.reference().getClass().getName() + "."
                    + of.called().name() + " returns for the instance " + instance + " cannot be used. ";
            try {
                if (OwnMethod.invoke(of.method(), of.reference(), values.toArray()) instanceof Problem<?> problem) {
                    return work.apply(problem);
                }
                throw new AuthoringException("It is null. Return the problem.");
            } catch (AuthoringException e) {
                throw new AuthoringException(subject + e.getMessage());
            } catch (ReflectiveOperationException | RuntimeException e) {
                throw new AuthoringException(subject + "It threw " + thrown(e) + ". Mend that, or the arguments.");
            }
        }
    }

    static ProblemMethod of(FormulationPart part, Object reference) {
        String contract = part.contract().getName();
        List<Method> found = Stream.of(part.contract().getMethods())
                .filter(method -> method.getName().equals(part.method()) && !method.isBridge())
                .toList();
        if (!part.contract().isInterface() || !part.contract().isInstance(reference)) {
            throw new AuthoringException("FormulationPart.of was given " + contract + ", which is no interface of "
                    + reference.getClass().getName() + ". Give it the interface that students implement.");
        } else if (found.size() != 1) {
            throw new AuthoringException(contract + " has " + Words.count(found.size(), "method") + " called "
                    + part.method() + ". Give FormulationPart.of a name that just one of its methods has.");
        }
        Method method = found.getFirst();
        if (!Problem.class.isAssignableFrom(method.getReturnType()) || !Modifier.isAbstract(method.getModifiers())) {
            throw new AuthoringException("A FormulationPart cannot grade " + contract + "." + part.method()
                    + ". Declare it to return Problem<?>, with no body.");
        }
        method.trySetAccessible();
        return new ProblemMethod(new OwnMethod(contract, part.method()), method, reference);
    }

    Call call(FormulationPart.Task task) {
        Type[] types = method.getGenericParameterTypes();
        if (types.length != task.arguments().size()) {
            throw new AuthoringException("The instance " + task.name() + " has "
                    + Words.count(task.arguments().size(), "argument") + ", but " + this + " takes " + types.length
                    + ". After its name, give one for each parameter.");
        }
        List<String> texts = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        for (int at = 0; at < types.length; at++) {
            String subject = "Argument " + (at + 1) + " of the instance " + task.name() + " cannot reach " + this
                    + " as " + types[at].getTypeName() + ". ";
            String mismatch = "Give a value of that type, with no null in it.";
            try {
                texts.add(ValueText.write(task.arguments().get(at)));
                values.add(ValueText.read(types[at], texts.getLast()));
            } catch (InvocationTargetException e) {
                throw new AuthoringException(subject + "Reading \"" + texts.getLast() + "\" threw " + thrown(e)
                        + ". Have parse read what toString writes.");
            } catch (ReflectiveOperationException e) {
                throw new AuthoringException(
                        subject + "Use numbers, strings, enums, or arrays, List, Set or Map of"
                                + " them; or a public class with a public static parse(String) that reads what toString writes.");
            } catch (RuntimeException e) {
                throw new AuthoringException(subject + mismatch);
            }
            String back = ValueText.write(values.getLast());
            if (!(values.getLast() instanceof Number) && !back.equals(texts.getLast())) {
                throw new AuthoringException(subject + "It is written as " + texts.getLast() + ", and comes back as "
                        + back + ". Give a value of that type, and have any parse read what toString writes.");
            }
        }
        return new Call(this, task.name(), texts, values);
    }

    /** Writes an exception with the place in the author's code that it came from. */
    private static String thrown(Exception wrapped) {
        Throwable thrown = wrapped instanceof InvocationTargetException && wrapped.getCause() != null
                ? wrapped.getCause()
                : wrapped;
        return thrown
                + Stream.of(thrown.getStackTrace())
                        .filter(frame -> !frame.getClassName().matches("(java|jdk|org\\.pathmark)\\..*"))
                        .findFirst()
                        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                        .orElse("");
    }

    @Override
    public String toString() {
        return called.owner() + "." + called.name();
    }
}
