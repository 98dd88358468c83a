//go:build unix

package disk

// These tests vary the machine, with real toolchains of other ages and with stand-ins for
// what Windows and macOS have.

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/runner"
)

// setUp returns a Checker whose environment has these variables too.
func setUp(variables ...string) Checker {
	c := quick()
	c.Tools = toolchain.NewToolbox(append(os.Environ(), variables...))
	return c
}

// pathWith returns a PATH that starts with a folder.
func pathWith(dir string) string { return "PATH=" + dir + ":" + os.Getenv("PATH") }

// stubs returns a folder of programs that only say that they are not installed.
func stubs(t *testing.T, names ...string) string {
	files := map[string]string{}
	for _, name := range names {
		files[name] = "#!/bin/sh\necho 'Not found; run without arguments to install it.' >&2\nexit 49\n"
	}
	return save(t, files)
}

// installed returns the bin folder of a toolchain that .ci/install keeps off PATH.
func installed(t *testing.T, name string) string {
	dir, _ := filepath.Abs(filepath.Join("../../.ci/.tools", name, "bin"))
	if _, err := os.Stat(dir); err != nil {
		testkit.Missing(t, "needs "+name+", from .ci/install")
	}
	return dir
}

func output(t *testing.T, args ...string) string {
	out, err := exec.Command(args[0], args[1:]...).Output()
	if err != nil {
		t.Fatal(args, err)
	}
	return strings.TrimSpace(string(out))
}

func setup(t *testing.T, name string) fixture {
	testkit.Toolchain(t, name)
	return fixtureNamed(t, "testdata/setups.txtar", name)
}

func TestLibrariesOfLeetCodes(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	t.Run("queue", func(t *testing.T) {
		f := setup(t, "queue.js")
		f.run(t, setUp("NODE_PATH="+save(t, map[string]string{"@datastructures-js/queue/index.js": "exports.Queue = Array"})))
		f.expecting("unavailable", "@datastructures-js/queue").run(t, setUp("NODE_PATH="))
	})
	t.Run("uthash", func(t *testing.T) {
		f, gcc := setup(t, "uthash.c"), testkit.Tool(t, "gcc")
		if _, err := os.Stat("/usr/include/uthash.h"); err != nil {
			testkit.Missing(t, "needs uthash")
		}
		f.run(t, quick())
		others := t.TempDir() // every header but that one
		headers, _ := filepath.Glob("/usr/include/*")
		for _, path := range headers {
			if name := filepath.Base(path); name != "uthash.h" {
				os.Symlink(path, filepath.Join(others, name))
			}
		}
		cc := strings.Join([]string{"CC=gcc -nostdinc", output(t, gcc, "-print-file-name=include"), others,
			filepath.Join(others, output(t, gcc, "-print-multiarch"))}, " -isystem ")
		f.expecting("unavailable", "uthash").run(t, setUp(cc))
	})
}

func TestPython2(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	function, program := setup(t, "python2_map.py"), setup(t, "python2_program.py")
	sorts := function.with("n=len(nums);", "n=len(nums); max(None, 1);") // which only Python 2 can compare
	t.Run("emulated", func(t *testing.T) {
		c := setUp(pathWith(stubs(t, "python2", "python2.7")))
		function.expecting("pass", "run by Python 3").run(t, c)
		sorts.expecting("pass", "run by Python 3").run(t, c)
		function.with("n=len(nums);", "n={len(nums): 0}.keys()[0];").expecting("unavailable", "no working python2").run(t, c)
		c.Rows = [][]int64{{4, 5, 1, 3}, {-7, 2, -9}}
		program.expecting("pass", "run by Python 3").run(t, c)
	})
	t.Run("real", func(t *testing.T) {
		c := setUp(pathWith(installed(t, "python2")))
		sorts.expecting("pass", "run by python2").run(t, c)
		c.Rows = [][]int64{{4, 5, 1, 3}, {-7, 2, -9}}
		program.expecting("pass", "run by python2").run(t, c)
	})
}

func TestOtherAgesOfToolchain(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	t.Run("Python 3.8", func(t *testing.T) {
		c, f := setUp(pathWith(installed(t, "python3.8"))), setup(t, "memo.py")
		f.expecting("unavailable", "Python 3.9").run(t, c)
		f.with("@cache", "@lru_cache(None)").run(t, c)
	})
	t.Run("Node 12", func(t *testing.T) {
		c, f := setUp(pathWith(installed(t, "node12"))), setup(t, "queue.js")
		f.with("new Queue()", "nums?.length").expecting("unavailable", "Node 16").run(t, c)
		f.with("new Queue()", "0").run(t, c)
	})
	t.Run("Node 24, without tsc", func(t *testing.T) {
		c := setUp("PATH=" + installed(t, "node24"))
		for _, name := range []string{"marked.ts", "tie.ts", "index.ts"} {
			conformance(t, "typescript", name).run(t, c)
		}
	})
	t.Run("JDK 8", func(t *testing.T) {
		c, f := setUp(pathWith(installed(t, "jdk8"))), conformance(t, "java", "marked.java")
		f.run(t, c)
		f.with("arr) {", "arr) { var unused = 1;").expecting("unavailable", "Java 11").run(t, c)
	})
}

func TestAMissingOrBrokenToolchainIsNotTheSolutionsFault(t *testing.T) {
	t.Parallel()
	none := setUp("PATH=", "CC=", "CXX=")
	broken := setUp("CC=", "CXX=", "PATH="+stubs(t, "python3", "javac", "g++", "gcc", "go", "node", "tsc", "rustc"))
	archives, _ := filepath.Glob("../toolchain/*/testdata/conformance.txtar")
	for _, archive := range archives {
		f := fixtures(t, archive)[0]
		f.expecting("unavailable", "not on PATH").run(t, none)
		f.expecting("unavailable", "no fault of this file", "install it").run(t, broken)
	}
	conformance(t, "cpp", "tie.cpp").expecting("unavailable", `CXX is set to "g++-99"`).run(t, setUp("CXX=g++-99"))
}

func TestStandInsForWindows(t *testing.T) {
	testkit.Slow(t)
	python := output(t, testkit.Tool(t, "python3", "python"), "-c", "import sys; print(sys.executable)")
	store := stubs(t, "python3")
	temp := filepath.Join(t.TempDir(), "Üser 名")
	if os.Symlink(python, filepath.Join(store, "python")) != nil || os.Mkdir(temp, 0o700) != nil {
		t.Fatal("cannot set up")
	}
	t.Setenv("TMPDIR", temp)
	crlf := save(t, map[string]string{
		"sitecustomize.py": "import sys\nfor s in sys.stdout, sys.stderr: s.reconfigure(newline='\\r\\n')",
	})
	c := setUp("PATH="+store, "PYTHONPATH="+crlf)
	for _, name := range []string{"marked.py", "syntax.py", "index.py", "program.py"} {
		f := conformance(t, "python", name)
		f.texts = append(f.texts, "!\r", "!Üser")
		f.run(t, c)
	}
	for _, f := range []fixture{conformance(t, "java", "index.java"), conformance(t, "javascript", "index.js")} {
		testkit.Toolchain(t, f.name)
		f.run(t, quick())
	}
}

// libc++ has no bits/stdc++.h, so there a solution gets ours.
func TestTheStandInForBitsStdcHasWhatSolutionsUse(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	f := setup(t, "library.cpp")
	header, err := os.ReadFile("../toolchain/cpp/driver/stdc++.h")
	if err != nil {
		t.Fatal(err)
	}
	dir := save(t, map[string]string{"bits/stdc++.h": string(header)})
	f.run(t, setUp("CXX="+testkit.Tool(t, "g++", "clang++")+" -I"+dir))
}

func TestTheCallersSurroundingsChangeNoVerdict(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	// It mostly sleeps, so it runs beside the others and does not take a turn of its own.
	var sleeper sync.WaitGroup
	defer sleeper.Wait()
	sleeper.Go(func() {
		t.Run("busy", func(t *testing.T) {
			f := setup(t, "busy_machine.py")
			c := setUp(pathWith(stubs(t, "pypy3")))
			c.Rows = [][]int64{testkit.RandomRow(1, 3000)}
			f.run(t, c)
		})
	})
	c := setUp("FORCE_COLOR=true", "NODE_OPTIONS=--require=absent", "PYTHONINSPECT=1", "JAVA_TOOL_OPTIONS=-Xmx1m", "GOOS=plan9")
	t.Run("colour", func(t *testing.T) { setup(t, "coloured.js").run(t, c) })
	for folder, name := range map[string]string{"python": "index.py", "java": "index.java", "golang": "index.go"} {
		t.Run(folder, func(t *testing.T) {
			testkit.Toolchain(t, name)
			conformance(t, folder, name).run(t, c)
		})
	}
}

func TestPyPyTakesTheRowsThatAreTooLongForCPython(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testkit.Tool(t, "pypy3")
	setup(t, "slow_table.py").run(t, quick())
	setup(t, "pypy_only.py").run(t, quick())
}

// A probe that fails for a slip of ours would blame every toolchain, or none.
func TestAProbeFailsOnlyWithItsSign(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, language := range syntax.All {
		f := conformance(t, strings.Replace(language.Folder, "go", "golang", 1), "tie"+language.Extensions[0])
		f.subtest(t, func(t *testing.T) {
			r := protocol.Request{Language: language, Text: f.files[f.name], Problems: problem.All[:1], AsFunction: true}
			built, err := runner.Machine{Tools: tools}.Build(t.Context(), r)
			if err != nil {
				t.Fatal(err)
			}
			defer built.Close()
			w := built.On(protocol.Terms{}).(runner.Solution).Workspace
			for _, feature := range w.Lacks {
				first := strings.ReplaceAll(source.Pattern(`\((\w[\w/\\.]*)[|)]`).Find(string(feature.Sign)), `\`, "")
				if said := w.ErrorOf(strings.ReplaceAll(feature.Probe, "$1", first)); said != "" && !feature.Sign.In(said) {
					t.Errorf("%s:\n%s", feature.What, said)
				}
			}
		})
	}
}
