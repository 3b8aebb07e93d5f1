package org.pathmark.web.publish;

import java.io.IOException;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.course.publication.Proposal;
import org.pathmark.course.publication.ProposalSource;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.validation.Projects;
import org.pathmark.web.page.KeptFiles;

/** An instructor's project. */
record UploadedProject(KeptFiles files) implements ProposalSource {
    /** Past this, a file is not read just to be measured. */
    private static final int SMALL_BYTES = 1 << 20;

    @Override
    public String title() {
        return String.join(", ", files.names());
    }

    @Override
    public long bytes() throws IOException {
        return files.size() > SMALL_BYTES ? Upload.MOST_BYTES : Intake.unpackedBytes(files.upload());
    }

    @Override
    public Proposal read(Intake intake) throws Rejection, IOException {
        AssignmentPackage project = Projects.read(files.upload(), intake);
        return new Proposal(project, project, null);
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
