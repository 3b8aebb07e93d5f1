package org.pathmark.family.problem.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.Trial;
import org.pathmark.wire.TrialContext;
import org.pathmark.wire.ValueText;

/** Lists the problem that a method returns for some arguments, stopping at its goals, and once it is past a limit. */
public record FormulationTrial(OwnMethod called, List<String> arguments, int mostStates, int mostMoves)
        implements Trial {
    @Override
    public String method() {
        return called.name();
    }

    @Override
    public Class<?> contract() {
        return Object.class;
    }

    @Override
    public List<String> ownMethods() {
        return List.of(called.name());
    }

    /** Each move of the last expansion may lead to a new state, which has no label. */
    @Override
    public long evidenceBytes() {
        return (4L * StateText.LONGEST + 32) * (mostStates + 2) + 32L * (mostMoves + 1);
    }

    @Override
    public Evidence run(Object solution, int round, TrialContext context) throws ReflectiveOperationException {
        Method method = called.resolve(context.domain());
        Type[] types = method.getGenericParameterTypes();
        Object[] values = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            values[at] = ValueText.read(types[at], arguments.get(at));
        }
        Object problem = requireNonNull(OwnMethod.invoke(method, solution, values), method() + " returned null");
        return new ProblemListing<>((Problem<?>) problem, this).list();
    }
}
