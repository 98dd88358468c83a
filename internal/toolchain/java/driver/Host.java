package winner;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Tries many variants of a solution in one process. Package protocol has what it says. */
public final class Host {
    /** The first use of a library class costs some tens of milliseconds, so a trial gets that besides. */
    private static final long PATIENCE = (Long.parseLong(System.getenv("WINNER_PATIENCE")) + 100) * 1_000_000;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static volatile long trialStart; // in the variant's processor time

    public static void main(String[] variants) throws Exception {
        List<String> trials = Files.readAllLines(Paths.get(System.getenv("WINNER_ROWS")));
        Driver.quietIfAsked();
        Driver.say("next variant");
        for (String variant : variants) {
            trialStart = 0;
            Thread thread = new Thread(null, () -> {
                try {
                    answer(variant.equals("winner_solution") ? "" : variant, trials);
                } catch (Throwable whatever) {
                    // It costs only this variant.
                }
            }, "main", 1 << 18);
            thread.start();
            for (; thread.isAlive(); thread.join(5)) {
                if (THREADS.getThreadCpuTime(thread.getId()) - trialStart > PATIENCE) {
                    // A thread cannot be stopped. A new host will go on from the next variant.
                    Runtime.getRuntime().halt(1);
                }
            }
            Driver.say("next variant");
        }
        Runtime.getRuntime().halt(0);
    }

    private static void answer(String variant, List<String> trials) throws Exception {
        Method function = null;
        for (String trial : trials) {
            trialStart = THREADS.getCurrentThreadCpuTime();
            if (Driver.FUNCTIONS == null) {
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                System.setOut(new PrintStream(printed));
                System.setIn(new ByteArrayInputStream(trial.replace(';', '\n').getBytes()));
                runProgram(variant);
                Driver.say(printed.toString().replaceAll("\\s+", " "));
                continue;
            }
            if (function == null) {
                function = Driver.findFunction(Driver.methods(variant, Host.class.getClassLoader()));
            }
            Driver.answer(function, trial);
        }
    }

    /** Runs a program with its classes loaded anew, and so its static fields. */
    private static void runProgram(String variant) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File("winner_classes").toURI().toURL()}, null)) {
            Driver.runMain(Driver.methods(variant, loader));
            Thread[] threads = new Thread[16];
            for (int i = Thread.enumerate(threads) - 1; i > 0; i--) { // the first is the host's own
                if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                    threads[i].join();
                }
            }
        }
    }
}
