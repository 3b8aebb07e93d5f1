package org.pathmark.web.operations;

import com.google.common.net.HostAndPort;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.util.function.Consumer;

/** Opens a port. */
public final class Listening {
    private Listening() {}

    public static Javalin start(HostAndPort address, Consumer<JavalinConfig> configure) throws IOException {
        try {
            return Javalin.create(config -> {
                        config.startup.showJavalinBanner = false;
                        config.startup.showOldJavalinVersionWarning = false;
                        configure.accept(config);
                    })
                    .start(address.getHost(), address.getPort());
        } catch (JavalinBindException e) {
            throw new IOException(
                    "Port " + address.getPort() + " is taken, or " + address.getHost()
                            + " is not this machine. Choose another, or use 0 for any free one.",
                    e);
        }
    }
}
