package org.pathmark.course.publication;

import java.io.Closeable;
import java.io.IOException;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;

/** Where a version to publish comes from. Its files wait on disk until it is read, which may mean compiling it. */
public interface ProposalSource extends Closeable {

    /** Says what it is, as far as that is known before it is read. */
    String title();

    /** Bounds the bytes of the files that it holds, once they are unpacked. */
    long bytes() throws IOException;

    Proposal read(Intake intake) throws Rejection, IOException;
}
