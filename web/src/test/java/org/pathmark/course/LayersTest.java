package org.pathmark.course;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.pathmark.web.Server;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.mail.Addresses;
import org.pathmark.web.mail.Smtp;
import org.pathmark.web.operations.ServicePort;
import org.pathmark.web.report.ReportFile;
import org.pathmark.web.signon.Provider;

/** Keeps HTTP among the pages, and each layer of the server ignorant of those above it. */
class LayersTest {
    private static final String COURSE = "org.pathmark.course..";
    private static final String WORKER = "org.pathmark.worker..";
    private static final String INSTALLATION = "org.pathmark.installation..";
    private static final String WEB = "org.pathmark.web..";
    private static final String APP = "org.pathmark.app..";

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(
                    "org.pathmark.course", "org.pathmark.worker", "org.pathmark.installation", "org.pathmark.app");

    private static void mayNotUse(String layer, String... others) {
        noClasses()
                .that()
                .resideInAPackage(layer)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(CLASSES);
    }

    @Test
    void onlyPagesKnowOfHttpAndTemplates() {
        mayNotUse("org.pathmark..", "io.javalin..", "jakarta.servlet..", "org.eclipse.jetty..", "gg.jte..");
    }

    @Test
    void noLayerUsesOneAboveIt() {
        mayNotUse(COURSE, WORKER, INSTALLATION, WEB, APP);
        mayNotUse(WORKER, INSTALLATION, WEB, APP);
        mayNotUse(INSTALLATION, WEB, APP);
    }

    @Test
    void commandsStartTheServerAndKnowNoPage() {
        noClasses()
                .that()
                .resideInAPackage(APP)
                .should()
                .dependOnClassesThat(resideInAPackage(WEB)
                        .and(not(belongToAnyOf(
                                Server.class,
                                ServerAddress.class,
                                ServicePort.class,
                                Provider.class,
                                Smtp.class,
                                Addresses.class,
                                ReportFile.class))))
                .check(CLASSES);
    }
}
