package org.pathmark.family.annealer;

import java.util.List;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.authoring.Part;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Family;
import org.pathmark.family.annealer.build.AnnealerChecks;
import org.pathmark.family.annealer.picture.Cooling;
import org.pathmark.family.annealer.picture.Ranking;
import org.pathmark.key.Check;
import org.pathmark.report.Picture;

/** A student's own neighbourhood, energy and schedule, for tours and for knapsack. */
public final class AnnealerFamily implements Family {
    @Override
    public Class<? extends Part> partType() {
        return AnnealerPart.class;
    }

    @Override
    public List<Check> build(Part part, BuildContext context) {
        return new AnnealerChecks((AnnealerPart) part, context).build();
    }

    @Override
    public List<Class<? extends Picture>> pictures() {
        return List.of(Cooling.class, Ranking.class);
    }
}
