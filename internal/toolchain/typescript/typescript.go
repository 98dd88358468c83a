// Package typescript turns solutions in TypeScript into JavaScript, and runs that.
//
// tsc does so if it is on PATH, since the judges also reject a file with a type error.
// Otherwise Node strips the types, unchecked, where it is new enough to.
package typescript

import (
	"cmp"
	_ "embed"
	"path/filepath"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/javascript"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

var (
	//go:embed ambient.d.ts
	ambient string
	//go:embed strip.cjs
	strip string
)

const file = protocol.Stem + ".ts"

// settings are lenient, as the judges' are, whatever a newer tsc would default to. Each file
// is a module, so that its own names may hide those of ambient.d.ts.
const settings = `{"compilerOptions": {"target": "es2020", "lib": ["esnext"], "module": "commonjs", "strict": false,
	"moduleDetection": "force", "types": [], "skipLibCheck": true, "inlineSourceMap": true, "pretty": false}}`

// A translator writes a .js file beside each .ts file of the workspace.
type translator struct {
	javascript.Node
	tsc string // "" if Node is to strip the types
}

func start(w *toolchain.Workspace) (t translator, err error) {
	if t.Node, err = javascript.Start(w); err != nil {
		return t, err
	}
	w.Lacks = slices.Clone(w.Lacks)
	for i := range w.Lacks { // the probes are JavaScript
		w.Lacks[i].Probe = "// @ts-nocheck\n" + w.Lacks[i].Probe
	}
	t.tsc, err = toolchain.FirstWorking(w, []string{"tsc"}, func(scratch *toolchain.Workspace, path string) (string, error) {
		_, err := scratch.Query(`Version ([5-9]|\d\d)\.`, path, "--version")
		return path, err
	})
	switch {
	case err == nil:
		// tsc is a link into a package, whose other parts may lie anywhere in that node_modules.
		real, _ := filepath.EvalSymlinks(t.tsc)
		modules, _, _ := strings.Cut(real, "node_modules")
		w.Installed = slices.Concat(w.Installed, toolchain.InstallationOf(t.tsc), []string{modules + "node_modules"})
		t.tsc = real
	case t.StripsTypes:
		t.tsc = ""
		w.Lacks = append(w.Lacks, protocol.Feature{
			What: "tsc", Sign: `not supported in strip-only`, Probe: "enum A {}", Remedy: remedy,
		})
	default:
		return t, finding.Refuse(finding.Unavailable, finding.Lacks{What: "tsc 5, or Node 22.13", Remedy: remedy})
	}
	err = javascript.BringHelpers(w, ".", w.Text, ".ts", ".js")
	return t, cmp.Or(err, w.Write(map[string]string{
		file: w.Text, "winner_ambient.d.ts": ambient, "winner_strip.cjs": strip, "tsconfig.json": settings,
	}))
}

const remedy = "Install TypeScript, and put its tsc on PATH."

func (t translator) translate(w *toolchain.Workspace) (string, error) {
	if t.tsc == "" {
		return w.Compile([]string{t.Path, "winner_strip.cjs"})
	}
	return w.Compile([]string{t.tsc, "--project", "."})
}

func (t translator) load(w *toolchain.Workspace) (*toolchain.Executable, error) {
	text, err := w.Read(protocol.Stem + ".js")
	if err != nil {
		return nil, err
	}
	return t.Load(w, text, "--enable-source-maps")
}

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	t, err := start(w)
	if err == nil {
		_, err = t.translate(w)
	}
	if err != nil {
		return nil, err
	}
	return t.load(w)
}

func buildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	t, err := start(w)
	files := map[string]string{}
	for i, text := range texts {
		files[toolchain.VariantName(i)+".ts"] = text
	}
	if err := cmp.Or(err, w.Write(files)); err != nil {
		return nil, err
	}
	out, _ := t.translate(w) // errors are expected, and the other files are written all the same
	original, err := t.load(w)
	if err != nil {
		return nil, err
	}
	translated := make([]string, len(texts))
	for i := range texts {
		translated[i], _ = w.Read(toolchain.VariantName(i) + ".js")
	}
	batch, err := javascript.Variants(original, translated)
	for i := range texts {
		if strings.Contains(out, toolchain.VariantName(i)+".ts") {
			batch.Variants[i] = nil
		}
	}
	return batch, err
}
