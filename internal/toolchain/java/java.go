// Package java builds solutions in Java.
package java

import (
	"cmp"
	"embed"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

//go:embed driver
var drivers embed.FS

const file = protocol.Stem + ".java"

// supplied are LeetCode's imports. They share the first line, to keep the line numbers.
const supplied = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; " +
	"import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*; " +
	"import java.io.*; import java.text.*; import javafx.util.*; "

// feature is one that some members of a class show.
func feature(version string, sign, tokens source.Pattern, members string) protocol.Feature {
	return protocol.Feature{
		What: "Java " + version, Sign: sign, Tokens: tokens, Remedy: "Install a newer JDK.",
		Probe: "import java.util.*; class Main { public static void main(String[] args) {} " + members + " }",
	}
}

// method is how javac says that a library's type has no method of these names.
func method(names, owner source.Pattern) source.Pattern {
	return `symbol: +method (` + names + `)\(.*\n\s*location: .*\b` + owner
}

var features = []protocol.Feature{
	feature("11", `symbol: +class var\b`, "", "{ var a = 1; }"),
	feature("11", method("of|copyOf", `(List|Set|Map)\b`), "", "Object a = List.of();"),
	feature("11", method("repeat|strip|isBlank", `String\b`), "", `Object a = "".strip();`),
	feature("17", method("toList", `Stream<`), "", "Object a = new Stack<>().stream().toList();"),
	feature("17", `error: `, `\brecord \w+ [(<]|(case .*|default )->|(=|return) switch|"""|instanceof \w+ \w`, "record A() {}"),
	feature("21", method("reversed|(?:get|add|remove)(?:First|Last)", `(Array)?List<`), "", "void a(List<?> b) { b.reversed(); }"),
	feature("21", method("clamp", `Math\b`), "", "int a = Math.clamp(1, 0, 2);"),
	feature("21", `not supported in -source|preview feature`, `\bcase\b|instanceof`,
		"void a(Object b) { switch (b) { case String c -> {} default -> {} } }"),
}

// quickJIT leaves out the JVM's optimising compiler. On work as short as a compilation or a
// function's rows it costs more than it saves, and it keeps a second processor busy.
const quickJIT = "-XX:TieredStopAtLevel=1"

// A jdk is one that has been seen to compile and run a program.
type jdk struct {
	home   string
	cached string // has our own classes, and perhaps an archive of javac's, from which it starts sooner; or ""
}

func (j jdk) classPath() string {
	return strings.Join([]string{"winner_classes", cmp.Or(j.cached, "winner_classes")}, string(filepath.ListSeparator))
}

func (j jdk) javac(files ...string) []string {
	return append([]string{
		filepath.Join(j.home, "bin", "javac"), "-J-XX:-UsePerfData", "-J" + quickJIT, "-J-XX:+UseSerialGC",
		"-J-XX:+IgnoreUnrecognizedVMOptions", "-J-Xshare:auto",
		"-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none",
		"-XDstringConcat=inline", // joining strings the newer way is slow to compile, and slow to start
		"-cp", j.classPath(),
	}, files...)
}

func (j jdk) java(args ...string) []string {
	return append([]string{
		filepath.Join(j.home, "bin", "java"), "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow",
		"-Xms64m", "-Xmx3g", "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-DONLINE_JUDGE=true",
		"-cp", j.classPath(),
	}, args...)
}

// find asks javac for its home, so that the java used is the one that goes with it.
func find(w *toolchain.Workspace) (jdk, error) {
	return toolchain.FirstWorking(w, []string{"javac"}, func(scratch *toolchain.Workspace, javac string) (j jdk, err error) {
		settings, err := scratch.Query(`(?s)(java.home = .*version.*)`, javac, "-J-XshowSettings:properties", "-J-version")
		if err != nil {
			return j, err
		}
		if j.home = source.Pattern(`java.home = (.*)`).Find(settings); filepath.Base(j.home) == "jre" { // as in JDK 8
			j.home = filepath.Dir(j.home)
		}
		if len(w.Tools.Find(j.java()[0])) == 0 {
			_, err = scratch.Query(`(version)`, j.java("-version")...)
		}
		return j, err
	})
}

// prepared returns a file's text without its package, and with no public class, which
// would have to match the file's name.
func prepared(w *toolchain.Workspace, text string) string {
	tokens := syntax.Java.Scan(text)
	for i := 0; i < len(tokens); i = max(i, tokens.Partner(i)) + 1 {
		end := i
		for tokens[i].Is("package") && tokens.At(end+1).Line == tokens[i].Line && !tokens[end].Is(";") {
			end++
		}
		isClass := tokens[i:min(i+4, len(tokens))].Has("class", "interface", "enum", "record")
		if tokens[i].Is("package") || tokens[i].Is("public") && isClass {
			text = source.Blank(text, tokens[i].Start, tokens[end].End())
		}
	}
	if w.AsFunction {
		return supplied + text
	}
	return text
}

// A job is a solution with the classes beside it that it has turned out to need.
type job struct {
	*toolchain.Workspace
	jdk
	helpers map[string]string
}

// ours are the files of the driver and the host.
var ours = []string{"Driver.java", "Host.java", "Pair.java"}

func start(w *toolchain.Workspace) (*job, error) {
	j, err := find(w)
	if err != nil {
		return nil, err
	}
	w.Installed = []string{j.home}
	w.Lacks = features
	files := map[string]string{"winner_classes/winner.txt": ""} // JDK 8 does not make the folder
	var paths, recipe []string
	for _, name := range ours {
		text, _ := drivers.ReadFile("driver/" + name) // the names are constants
		files["winner/"+name], paths, recipe = string(text), append(paths, "winner/"+name), append(recipe, string(text))
	}
	compileOurs := func(in *toolchain.Workspace, flags ...string) error {
		if err := in.Write(files); err != nil {
			return err
		}
		_, err := in.Compile(j.javac(append(flags, paths...)...))
		return err
	}
	j.cached = w.Cached(j.java()[0], recipe, func(scratch *toolchain.Workspace, dir string) error {
		return compileOurs(scratch, "-J-XX:ArchiveClassesAtExit="+filepath.Join(dir, archive), "-d", dir)
	})
	if j.cached == "" {
		err = compileOurs(w, "-d", "winner_classes")
	}
	return &job{w, j, map[string]string{}}, cmp.Or(err, w.Write(files))
}

const archive = "javac.jsa"

// runJavac compiles files into the workspace's classes.
func (b *job) runJavac(args ...string) (string, error) {
	flags := []string{"-d", "winner_classes"}
	if _, err := os.Stat(filepath.Join(b.cached, archive)); err == nil && b.cached != "" {
		flags = append(flags, "-J-XX:SharedArchiveFile="+filepath.Join(b.cached, archive))
	}
	return b.Compile(b.javac(append(flags, args...)...))
}

// hasNeighbours reports whether the solution names a class that has a file beside it.
func (b *job) hasNeighbours() bool {
	entries, _ := os.ReadDir(b.Folder())
	tokens := b.Tokens()
	return slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		class, isJava := strings.CutSuffix(e.Name(), ".java")
		return isJava && e.Name() != filepath.Base(b.Path) && tokens.Has(class)
	})
}

// compile compiles text, bringing in each class beside it that javac finds missing.
func (b *job) compile(text string) error {
	if err := b.Write(map[string]string{file: prepared(b.Workspace, text)}); err != nil {
		return err
	}
	out, err := b.runJavac(append([]string{file}, slices.Sorted(maps.Keys(b.helpers))...)...)
	if err == nil {
		return nil
	}
	if strings.Contains(out, "duplicate class: Solution") {
		return toolchain.Hint(err, finding.SeveralSolutions{})
	}
	known := len(b.helpers)
	for _, class := range source.Pattern(`(?:symbol: +(?:class|variable)|error: package) ([^\s.]+)`).FindAll(out) {
		if helper, ok := b.Beside(class + ".java"); ok && b.helpers[class+".java"] == "" {
			b.Uses(class + ".java")
			b.helpers[class+".java"] = prepared(b.Workspace, helper+"\n")
		}
	}
	if len(b.helpers) > known {
		return cmp.Or(b.Write(b.helpers), b.compile(text))
	}
	return err
}

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	w.Prefix = supplied
	b, err := start(w)
	if err != nil {
		return nil, err
	}
	switch err = b.compile(w.Text); {
	case err == nil && w.AsFunction:
		return &toolchain.Executable{Workspace: w, Args: b.java(quickJIT, "-Xss64m", "winner.Driver")}, nil
	case err == nil:
		return &toolchain.Executable{Workspace: w, Args: b.java("-Xss256m", "winner.Driver"), Host: b.host()}, nil
	}
	if tokens := w.Tokens(); w.AsFunction && !tokens.Has("class") {
		// The class would open after the imports.
		at := 0
		for i := 0; tokens.At(i).Is("import"); i++ {
			for ; i < len(tokens) && !tokens[i].Is(";"); i++ {
			}
			at = tokens.At(i).End()
		}
		if b.compile(w.Text[:at]+"class Solution {"+w.Text[at:]+"\n}") == nil {
			said, _ := finding.First[finding.CompilerSaid](finding.AsRefusal(err).Findings)
			return nil, finding.Refuse(finding.CompileError, finding.NeedsClass{}, said)
		}
	}
	return nil, err
}

func (b *job) host() *toolchain.Executable {
	return &toolchain.Executable{Workspace: b.Workspace, Args: b.java(quickJIT, "winner.Host")}
}

// buildVariants puts each variant in a package of its own.
func buildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	b, err := start(w)
	if err == nil && b.hasNeighbours() {
		err = b.compile(w.Text) // which finds those that it needs
	}
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	filesOf := make([][]string, len(texts))
	for i, text := range texts {
		own := maps.Clone(b.helpers)
		own[toolchain.VariantName(i)+".java"] = prepared(w, text)
		for name, text := range own {
			path := toolchain.VariantName(i) + "/" + name
			files[path], filesOf[i] = "package "+toolchain.VariantName(i)+"; "+text, append(filesOf[i], path)
		}
	}
	if err := w.Write(files); err != nil {
		return nil, err
	}
	batch := &toolchain.Batch{
		StartUp:  600 * time.Millisecond,
		Variants: make([]*toolchain.Executable, len(texts)),
		Host:     b.host(),
	}
	program := &toolchain.Executable{Workspace: w, Args: b.java("-Xss16m", "winner.Driver")}
	return batch, batch.Compile(batch.Numbers(), func(numbers []int) (*toolchain.Executable, string, error) {
		var list []string
		for _, i := range numbers {
			list = append(list, filesOf[i]...)
		}
		if err := w.Write(map[string]string{"winner_files.txt": strings.Join(list, "\n")}); err != nil {
			return nil, "", err
		}
		// The first flag has javac go on to its later checks after an error.
		out, err := b.runJavac("-XDshould-stop.ifError=FLOW", "-Xmaxerrs", "100000", "@winner_files.txt")
		return program, out, err
	})
}
