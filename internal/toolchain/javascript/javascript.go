// Package javascript runs solutions in JavaScript, under Node.
package javascript

import (
	_ "embed"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/driver"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

//go:embed host.cjs
var host string

// A Node is one that has been seen to work.
type Node struct {
	Path        string
	StripsTypes bool
}

// Start finds Node, and readies the workspace for it.
func Start(w *toolchain.Workspace) (Node, error) {
	names := []string{"node", "nodejs"}
	node, err := toolchain.FirstWorking(w, names, func(scratch *toolchain.Workspace, path string) (Node, error) {
		const script = `[parseInt(process.versions.node), "stripTypeScriptTypes" in require("module"), ` +
			`process.execPath].join("|")`
		said, err := scratch.Query(`(?m)^(\d+\|\w+\|.+)$`, path, "-p", script)
		if err != nil {
			return Node{}, err
		}
		parts := strings.SplitN(said, "|", 3)
		version, _ := strconv.Atoi(parts[0])
		if version < 12 {
			err = finding.Refuse(finding.Unavailable, finding.Lacks{What: "Node 12 or later", Remedy: driver.NewerNode})
		}
		return Node{parts[2], parts[1] == "true"}, err
	})
	libraries := append(filepath.SplitList(w.Tools.Getenv("NODE_PATH")), filepath.Join(w.Folder(), "node_modules"))
	w.Installed = append(toolchain.InstallationOf(node.Path), libraries...)
	w.Env = append(w.Env, "NODE_NO_WARNINGS=1", "NODE_PATH="+strings.Join(libraries, string(filepath.ListSeparator)))
	w.QuietSettings = []string{"NODE_OPTIONS=--require ./winner_quiet.cjs"}
	w.Lacks = slices.Clip(driver.JavaScriptFeatures)
	if w.AsFunction {
		w.Lacks = append(w.Lacks, driver.LeetCodeLibraries...)
	}
	return node, err
}

// BringHelpers copies the files that text imports from beside the solution, and those
// that they import. A name may lack one of the extensions.
func BringHelpers(w *toolchain.Workspace, folder, text string, extensions ...string) error {
	tokens := syntax.JavaScript.Scan(text)
	for i, t := range tokens {
		isImport := tokens.At(i-1).Is("from", "import") || tokens.At(i-2).Is("require", "import")
		// As in path.join(__dirname, "table.js"). Data stays behind: a program may prefer it to its input.
		isJoined := tokens.At(i-2).Is("__dirname") && source.Pattern(`\.[cm]?js.$`).In(t.Text)
		if t.Kind != source.Literal || !isJoined && !(isImport && strings.HasPrefix(t.Text[1:], ".")) {
			continue
		}
		for _, extension := range append(extensions, "") {
			name := path.Join(folder, strings.Trim(t.Text, "\"'`")) + extension
			helper, ok := w.TakeHelper(name)
			if !ok {
				continue
			}
			if err := w.Write(map[string]string{name: helper}); err != nil {
				return err
			}
			if err := BringHelpers(w, path.Dir(name), helper, extensions...); err != nil {
				return err
			}
		}
	}
	return nil
}

// Load checks JavaScript text, and returns what runs it. Node decides whether it is a
// script or a module: the extension that it is saved under is the first that compiles.
func (n Node) Load(w *toolchain.Workspace, text string, flags ...string) (*toolchain.Executable, error) {
	var file string
	var err error
	for _, form := range [][2]string{{".cjs", "commonjs"}, {".mjs", "module"}} {
		file = protocol.Stem + form[0]
		files := map[string]string{
			file: strings.TrimRight(driver.WithoutExports(text), "\n"), "package.json": fmt.Sprintf(`{"type": %q}`, form[1]),
		}
		if err := w.Write(files); err != nil {
			return nil, err
		}
		var said string
		if said, err = w.Compile([]string{n.Path, "--check", file}); err == nil || !needsModule.In(said) {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	args := append([]string{n.Path, "--max-old-space-size=4096"}, flags...)
	if w.AsFunction {
		args = append(args, "winner_driver.cjs")
	} else {
		// In a sandbox the file is a link, and a program may compare its own path with its argument.
		args = append(args, "--preserve-symlinks-main", fmt.Sprint("--stack-size=", process.StackSize()>>10*3/4))
	}
	exe := &toolchain.Executable{Workspace: w, Args: append(args, file), Stdin: "\n"}
	if path.Ext(file) == ".cjs" {
		exe.Host = &toolchain.Executable{Workspace: w, Args: []string{n.Path, "--stack-size=200", "winner_host.cjs"}}
	}
	return exe, w.Write(map[string]string{
		file: driver.ForJavaScript(text, w.AsFunction), "winner_host.cjs": host,
		"winner_driver.cjs": driver.JavaScript, "winner_quiet.cjs": driver.JavaScriptQuiet,
	})
}

const needsModule source.Pattern = `outside a module|await is only valid`

// Variants returns a batch of texts that load as the original does.
func Variants(original *toolchain.Executable, texts []string) (*toolchain.Batch, error) {
	return original.Interpreted(texts, func(text string) string { return driver.ForJavaScript(text, original.AsFunction) })
}

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	node, err := Start(w)
	if err == nil {
		err = BringHelpers(w, ".", w.Text, ".js")
	}
	if err != nil {
		return nil, err
	}
	return node.Load(w, w.Text)
}

func buildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	original, err := build(w)
	if err != nil {
		return nil, err
	}
	return Variants(original, texts)
}
