package org.pathmark.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pathmark.intake.Contract;

/** The assignments that are installed. */
public record Catalog(List<Coursework> all) {
    public static Catalog read(Path jar) throws IOException {
        Bundle bundle = Bundle.read(jar);
        List<Coursework> all = new ArrayList<>();
        for (String path : bundle.files().keySet()) {
            if (path.endsWith("/" + Coursework.SETTINGS)) {
                all.add(Coursework.read(bundle, path.substring(0, path.lastIndexOf('/') + 1)));
            }
        }
        all.sort(Comparator.comparing(Coursework::id));
        return new Catalog(all);
    }

    public Optional<Coursework> find(String id) {
        return all.stream().filter(coursework -> coursework.id().equals(id)).findFirst();
    }

    public Contract contractOf(Coursework wanted) {
        return new Contract(
                wanted.contract(),
                all.stream()
                        .filter(other -> !other.id().equals(wanted.id()))
                        .collect(Collectors.toMap(Coursework::contract, Coursework::id)));
    }
}
