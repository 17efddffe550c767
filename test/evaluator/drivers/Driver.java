import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * With `run`, runs the program in each folder that is named, as toolchains.ts describes. With `errors`, prints where
 * javac refuses each file, and line 0 for one that has no `main` to start from.
 */
public class Driver {
    static final Path CLASSES = Path.of("classes");

    /** Each has a package of its own, so that javac can take them all at once. */
    static class Program extends SimpleJavaFileObject {
        final String name, home, text;
        boolean isRefused;

        Program(String name, Path file, int index) throws IOException {
            super(URI.create("string:///p" + index + "/Main.java"), Kind.SOURCE);
            this.name = name;
            home = "p" + index;
            text = "package " + home + "; " + Files.readString(file);
        }

        public CharSequence getCharContent(boolean lenient) { return text; }
        public boolean isNameCompatible(String simple, Kind kind) { return !simple.contains("-"); }
    }

    public static void main(String[] args) throws Exception {
        boolean runs = args[0].equals("run");
        List<Program> programs = new ArrayList<>();
        for (int index = 1; index < args.length; index++)
            programs.add(new Program(args[index], Path.of(args[index], runs ? "source" : ""), index));
        Locale.setDefault(Locale.US);
        compile(new ArrayList<>(programs));
        for (Program program : programs) {
            Method main = mainOf(program);
            if (runs) run(main, Path.of(program.name));
            else if (main == null) System.out.println(program.name + ":0: error");
        }
    }

    /** An error in one stops javac's later passes over all, so the others are compiled again without it. */
    static void compile(List<Program> programs) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, null, null);
        String folder = Files.createDirectory(CLASSES).toString();
        List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "999999", "-XDstringConcat=inline", "-d", folder);
        DiagnosticListener<JavaFileObject> report = found -> {
            if (found.getKind() != Diagnostic.Kind.ERROR) return;
            Program program = (Program) found.getSource();
            program.isRefused = true;
            System.out.println(program.name + ":" + found.getLineNumber() + ": error");
        };
        do compiler.getTask(null, files, report, options, null, programs).call();
        while (programs.removeIf(program -> program.isRefused) && !programs.isEmpty());
    }

    static Method mainOf(Program program) throws Exception {
        String[] names = CLASSES.resolve(program.home).toFile().list();
        if (program.isRefused || names == null) return null;
        ClassLoader loader = new URLClassLoader(new URL[] {CLASSES.toUri().toURL()}, null);
        for (String name : names)
            for (Method method : loader.loadClass(program.home + "." + name.replace(".class", "")).getMethods())
                if (method.toString().matches("public static (final )?void \\S+\\.main\\(java.lang.String\\[]\\).*")) return method;
        return null;
    }

    static void run(Method main, Path folder) throws IOException {
        System.setIn(Files.newInputStream(folder.resolve("input")));
        System.setOut(new PrintStream(folder.resolve("output").toFile(), StandardCharsets.UTF_8));
        try {
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            Files.createFile(folder.resolve("failed"));
        }
        System.out.close();
    }
}
