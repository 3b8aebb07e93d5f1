package org.pathmark.validation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.UntrustedClassReader;
import org.pathmark.wire.Entry;

/** A method of an assignment's interface, or of one that it extends, as its class file declares it. */
record InterfaceMethod(ClassNode type, MethodNode method) {
    /** Returns the methods of an interface that are declared among some classes, but for those that are overridden. */
    static List<InterfaceMethod> of(Bundle classes, String contract) {
        List<InterfaceMethod> found = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(contract));
        while (!pending.isEmpty()) {
            byte[] code = classes.files().get(Entry.pathOf(pending.remove()));
            if (code == null) {
                continue;
            }
            ClassNode type = new ClassNode();
            new UntrustedClassReader(code).accept(type, ClassReader.SKIP_CODE);
            pending.addAll(type.interfaces);
            Set<String> overridden = Set.copyOf(seen);
            for (MethodNode method : type.methods) {
                InterfaceMethod declared = new InterfaceMethod(type, method);
                seen.add(declared.shape());
                if (!overridden.contains(declared.shape())) {
                    found.add(declared);
                }
            }
        }
        return found;
    }

    /** Returns its name and the number of its parameters. */
    String shape() {
        return method.name + "/" + Type.getArgumentCount(method.desc);
    }

    String owner() {
        return type.name.replace('/', '.');
    }

    boolean isAbstract() {
        return (method.access & Opcodes.ACC_ABSTRACT) != 0;
    }

    boolean isOfInterface() {
        return (type.access & Opcodes.ACC_INTERFACE) != 0;
    }
}
