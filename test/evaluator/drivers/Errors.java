import com.sun.source.util.JavacTask;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.tools.*;

/** Prints where javac refuses each file, and line 0 for one that has no `main` to start from. */
public class Errors {
  public static void main(String[] names) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = compiler.getStandardFileManager(null, null, null);
    for (String name : names) {
      String source = Files.readString(Path.of(name));
      JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
        public CharSequence getCharContent(boolean lenient) { return source; }
        public boolean isNameCompatible(String simple, JavaFileObject.Kind kind) { return !simple.contains("-"); }
      };
      DiagnosticListener<JavaFileObject> report = found -> {
        if (found.getKind() == Diagnostic.Kind.ERROR) System.out.println(name + ":" + found.getLineNumber() + ": error");
      };
      JavacTask task = (JavacTask) compiler.getTask(null, files, report, List.of("-proc:none"), null, List.of(file));
      boolean starts = false;
      try {
        for (Element type : task.analyze()) starts |= hasMain(type);
      } catch (IllegalStateException goneOnAfterErrors) {}
      if (!starts) System.out.println(name + ":0: error");
    }
  }

  static boolean hasMain(Element element) {
    return element.getEnclosedElements().stream().anyMatch(Errors::hasMain)
        || element.toString().matches("main\\(java.lang.String(\\[]|\\.{3})\\)")
            && element.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC))
            && ((ExecutableElement) element).getReturnType().toString().equals("void");
  }
}
