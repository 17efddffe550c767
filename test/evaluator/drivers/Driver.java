import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.tools.*;

/** Compiles and runs the program in each folder that is named, as toolchains.ts describes. */
public class Driver {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    public static void main(String[] places) throws IOException {
        Locale.setDefault(Locale.US);
        for (String place : places) {
            Path folder = Path.of(place);
            System.setIn(Files.newInputStream(folder.resolve("input")));
            System.setOut(new PrintStream(folder.resolve("output").toFile(), StandardCharsets.UTF_8));
            try {
                run(folder);
            } catch (Throwable error) {
                Files.createFile(folder.resolve("failed"));
            }
            System.out.close();
        }
    }

    static void run(Path folder) throws Exception {
        Matcher named = Pattern.compile("public class (\\w+)").matcher(Files.readString(folder.resolve("source")));
        named.find();
        Path file = Files.copy(folder.resolve("source"), folder.resolve(named.group(1) + ".java"));
        List<String> options = List.of("-proc:none", "-nowarn");
        COMPILER.getTask(new StringWriter(), FILES, null, options, null, FILES.getJavaFileObjects(file)).call();
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null);
        Method main = loader.loadClass(named.group(1)).getMethod("main", String[].class);
        main.invoke(null, (Object) new String[0]);
    }
}
