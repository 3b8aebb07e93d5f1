package org.pathmark.family.problem;

import java.util.List;
import org.pathmark.authoring.ErrandPart;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.authoring.Part;
import org.pathmark.authoring.ProblemPart;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Family;
import org.pathmark.family.problem.build.ErrandChecks;
import org.pathmark.family.problem.build.FormulationChecks;
import org.pathmark.family.problem.picture.Divergence;
import org.pathmark.key.Check;
import org.pathmark.report.Picture;

/** Problems that students write, compared with a model, and their heuristics over their own states. */
public final class ProblemFamily implements Family {
    @Override
    public Class<? extends Part> partType() {
        return ProblemPart.class;
    }

    @Override
    public List<Check> build(Part part, BuildContext context) {
        return switch ((ProblemPart) part) {
            case FormulationPart formulation -> FormulationChecks.build(formulation, context);
            case ErrandPart<?> errands -> ErrandChecks.build(errands, context);
        };
    }

    @Override
    public List<Class<? extends Picture>> pictures() {
        return List.of(Divergence.class);
    }
}
