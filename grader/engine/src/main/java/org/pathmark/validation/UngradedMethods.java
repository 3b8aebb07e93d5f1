package org.pathmark.validation;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;
import org.pathmark.api.Problem;
import org.pathmark.bridge.MemberName;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.intake.Rejection;
import org.pathmark.sandbox.Jars;

/** Refuses an interface with a method that nothing grades, since any answer to it would get full marks. */
final class UngradedMethods {
    private UngradedMethods() {}

    /** Takes the members that tests call. */
    static void refuse(KeyedAssignment whole, Set<String> called) throws IOException, Rejection {
        AssignmentPackage assignmentPackage = whole.assignmentPackage();
        Set<String> judged = whole.built().checks().stream()
                .flatMap(check -> Arrays.stream(check.trial().contract().getMethods()))
                .map(method -> method.getName() + "/" + method.getParameterCount())
                .collect(toSet());
        List<String> own = whole.built().checks().stream()
                .flatMap(check -> check.trial().ownMethods().stream())
                .distinct()
                .toList();
        List<MemberName> tested = called.stream()
                .filter(member -> member.contains(" "))
                .map(MemberName::parse)
                .toList();
        List<InterfaceMethod> methods = InterfaceMethod.of(
                Bundle.read(Jars.installed().api()).with(assignmentPackage.domain().stream()),
                assignmentPackage.contract());
        for (String name : own) {
            if (methods.stream().noneMatch(declared -> declared.method().name.equals(name))) {
                throw new Rejection("The outline has a part for the method " + name + ", which "
                        + assignmentPackage.contract() + " does not have. Declare it there, or take the part out.");
            }
        }
        for (InterfaceMethod declared : methods) {
            if (declared.isAbstract()
                    && !judged.contains(declared.shape())
                    && !own.contains(declared.method().name)
                    && tested.stream().noneMatch(member -> isCall(member, declared))) {
                throw new Rejection(
                        "Nothing grades the method " + declared.method().name + " of " + declared.owner()
                                + ", so any answer to it would get full marks. Add " + part(declared)
                                + " to the outline, or call it in a JUnit test in src/test/java, or take it out of the interface.");
            }
        }
    }

    private static String part(InterfaceMethod declared) {
        String name = declared.method().name;
        String descriptor = declared.method().desc;
        if (Type.getReturnType(descriptor).equals(Type.getType(Problem.class))) {
            return "FormulationPart.of(" + declared.owner().replaceAll(".*[.$]", "") + ".class, \"" + name
                    + "\").on(name, arguments…)";
        }
        return descriptor.matches("\\((\\[[IZ]).*/RandomGenerator;\\)\\1")
                ? "AnnealerPart.of(\"" + name + "\", energy's name, temperature's name, steps, instances…)"
                : "a part for it";
    }

    /** A call may name the method as another interface declares it, with other erased types. */
    private static boolean isCall(MemberName member, InterfaceMethod declared) {
        String descriptor = declared.method().desc;
        return member.name().equals(declared.method().name)
                && (member.owner().equals(declared.owner())
                        ? member.descriptor().equals(descriptor)
                        : Type.getArgumentCount(member.descriptor()) == Type.getArgumentCount(descriptor));
    }
}
