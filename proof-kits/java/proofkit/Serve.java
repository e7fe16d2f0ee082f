package proofkit;

import java.io.File;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.servlet.Servlet;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.modeler.Registry;

/** Serves the servlet class named by the first argument at every path of 127.0.0.1:8080. */
public final class Serve {
    private Serve() {}

    public static void main(String[] args) throws ReflectiveOperationException, LifecycleException {
        Servlet servlet = Class.forName(args[0]).asSubclass(Servlet.class).getConstructor().newInstance();
        start(servlet, 8080, new File("/tmp/tomcat")).getServer().await();
    }

    static Tomcat start(Servlet servlet, int port, File base) throws LifecycleException {
        Logger.getLogger("").setLevel(Level.SEVERE);
        // JMX registration is a large part of Tomcat's start-up.
        Registry.disableRegistry();

        Connector connector = new Connector();
        connector.setPort(port);
        connector.setThrowOnFailure(true);
        connector.setProperty("address", "127.0.0.1");
        connector.setProperty("minSpareThreads", "1");
        // An open port must mean that the servlet is ready.
        connector.setProperty("bindOnInit", "false");

        Tomcat tomcat = new Tomcat();
        tomcat.setBaseDir(base.getAbsolutePath());
        tomcat.setConnector(connector);
        Context context = tomcat.addContext("", null);
        Tomcat.addServlet(context, "case", servlet);
        context.addServletMappingDecoded("/*", "case");
        tomcat.start();
        return tomcat;
    }
}
