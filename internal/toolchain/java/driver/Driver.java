package winner;

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a Java function or program as the judges do. Package protocol has what it says. */
public final class Driver {
    /** The names to look for, or null for a program. */
    static final String FUNCTIONS = System.getenv("WINNER_FUNCTIONS");

    private static final PrintStream MARKS = System.err;

    public static void main(String[] args) throws Throwable {
        quietIfAsked();
        String variant = System.getenv("WINNER_VARIANT");
        String ownPackage = variant == null ? "" : "winner_variant_" + variant;
        List<Method> methods = methods(ownPackage, Driver.class.getClassLoader());
        try {
            if (FUNCTIONS == null) {
                runMain(methods);
            } else {
                answerRows(methods);
                System.exit(0);
            }
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** Switches printing off, but for a program's answers and the report of a crash. */
    static void quietIfAsked() {
        if (System.getenv("WINNER_QUIET") == null) {
            return;
        }
        PrintStream nowhere = new PrintStream(MARKS) {
            @Override public void write(int b) {}
            @Override public void write(byte[] b, int from, int length) {}
            @Override public void print(String text) {}
            @Override public void println(String text) {}
            @Override public PrintStream format(String format, Object... values) { return this; }
        };
        System.setErr(nowhere);
        System.setOut(FUNCTIONS == null ? System.out : nowhere);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            MARKS.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace(MARKS);
        });
    }

    static void say(String text) {
        System.out.flush();
        MARKS.print("\036winner " + text + "\n");
    }

    private static void answerRows(List<Method> methods) throws Exception {
        Method function = findFunction(methods);
        if (function == null) {
            List<String> names = Arrays.asList(FUNCTIONS.replace("+", "").split(" "));
            methods.removeIf(method -> !names.contains(method.getName()));
            say(methods.isEmpty() ? "missing" : "uncallable " + methods.get(0).getName());
            return;
        }
        say("ready " + function.getName());
        for (String line : Files.readAllLines(Paths.get(System.getenv("WINNER_ROWS")))) {
            answer(function, line);
        }
    }

    static void answer(Method function, String line) throws Exception {
        Object[] arguments = arguments(function, line.substring(line.indexOf(' ') + 1));
        long start = System.nanoTime();
        Object value = call(function, arguments);
        say((System.nanoTime() - start) + " " + value);
    }

    /** Lists the methods of a package's classes, first those of the classes that a judge would use. */
    static List<Method> methods(String pack, ClassLoader loader) throws Exception {
        List<Method> usual = new ArrayList<>(), others = new ArrayList<>();
        String[] files = new File("winner_classes", pack).list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                String name = file.substring(0, file.lastIndexOf('.'));
                Class<?> type = Class.forName(pack.isEmpty() ? name : pack + "." + name, false, loader);
                boolean isUsual = Arrays.asList("Solution", "Main").contains(type.getSimpleName());
                for (Method method : type.getDeclaredMethods()) {
                    if (!Modifier.isAbstract(method.getModifiers())) {
                        (isUsual ? usual : others).add(method);
                    }
                }
            }
        }
        usual.addAll(others);
        return usual;
    }

    /** Returns the first function that can be called, or null. Of overloads it takes the shortest. */
    static Method findFunction(List<Method> methods) {
        for (String entry : FUNCTIONS.split(" ")) {
            boolean lenient = entry.endsWith("+");
            for (int count = 1; count <= (lenient ? 2 : 1); count++) {
                for (Method method : methods) {
                    List<Class<?>> types = new ArrayList<>(Arrays.asList(method.getParameterTypes()));
                    if (!method.getName().equals(entry.replace("+", "")) || types.size() != count) {
                        continue;
                    }
                    types.remove(int.class);
                    Class<?> row = types.size() == 1 ? types.get(0) : void.class;
                    if (row == int[].class
                            || lenient && (row == long[].class || row.isAssignableFrom(ArrayList.class))) {
                        return method;
                    }
                }
            }
        }
        return null;
    }

    /** Returns the arguments for a row, whose numbers are separated by blanks. */
    static Object[] arguments(Method function, String row) {
        String[] words = row.split(" ");
        int[] ints = new int[words.length];
        long[] longs = new long[words.length];
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < words.length; i++) {
            longs[i] = ints[i] = Integer.parseInt(words[i]);
            list.add(ints[i]);
        }
        Class<?>[] types = function.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Class<?> type = types[i];
            arguments[i] = type == int.class ? words.length
                    : type == int[].class ? ints : type == long[].class ? longs : list;
        }
        return arguments;
    }

    static void runMain(List<Method> methods) throws Exception {
        for (Method method : methods) {
            if (method.getName().equals("main")
                    && Arrays.equals(method.getParameterTypes(), new Object[] {String[].class})) {
                call(method, new Object[] {new String[0]});
                return;
            }
        }
        throw new NoSuchMethodException("no class has main(String[])");
    }

    static Object call(Method method, Object[] arguments) throws Exception {
        method.setAccessible(true);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
    }

    /** Makes a new object, and for an inner class a new outer one too. */
    private static Object create(Class<?> type) throws Exception {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }
}
