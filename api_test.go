package winner_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const module = "github.com/winner/winner"

// openExportData opens what the compiler has recorded of a package, which is quicker
// than checking its source and that of all its imports again.
func openExportData(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

// The exported API is permanent. Add lines to testdata/api.txt; never change one.
func TestTheAPIIsPinned(t *testing.T) {
	var got strings.Builder
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", openExportData)
	for _, path := range []string{module, module + "/dp"} {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		show := func(o types.Object, suffix string) {
			if o.Exported() {
				text, _, _ := strings.Cut(types.ObjectString(o, (*types.Package).Name), " struct{")
				fmt.Fprintln(&got, text+suffix)
			}
		}
		for _, name := range pkg.Scope().Names() {
			switch o := pkg.Scope().Lookup(name).(type) {
			case *types.Const:
				show(o, " = "+o.Val().String())
			case *types.TypeName:
				if !o.Exported() {
					continue
				}
				show(o, "")
				if fields, ok := o.Type().Underlying().(*types.Struct); ok {
					for field := range fields.Fields() {
						show(field, "")
					}
				}
				for method := range o.Type().(*types.Named).Methods() {
					show(method, "")
				}
			default:
				show(o, "")
			}
		}
	}
	if want, _ := os.ReadFile("testdata/api.txt"); got.String() != string(want) {
		t.Errorf("the API is now:\n%s", &got)
	}
}

func TestTheLibraryImportsOnlyTheCPUsFeatures(t *testing.T) {
	const modules = "{{if .Module}}{{if not .Module.Main}}{{.ImportPath}}{{end}}{{end}}"
	deps, err := exec.Command("go", "list", "-deps", "-f", modules, ".", "./dp").Output()
	if got := strings.TrimSpace(string(deps)); err != nil || got != "" && got != "golang.org/x/sys/cpu" {
		t.Errorf("the library imports %q (%v)", got, err)
	}
}

func TestWhoImportsWhat(t *testing.T) {
	for packages, banned := range map[string][]string{
		"./internal/guide/web":     {"internal/toolchain", "os/exec", "cobra"},
		"./internal/guide/web/api": {"internal/check/judge", "os/exec", "cobra"},
		"./cmd/site":               {"internal/toolchain"},
		"./internal/check/judge":   {"internal/toolchain", "internal/toolchain/process", "os/exec"},
	} {
		deps, err := exec.Command("go", append([]string{"list", "-deps"}, strings.Fields(packages)...)...).Output()
		for _, name := range banned {
			if err != nil || strings.Contains(string(deps), name) {
				t.Errorf("%s must not depend on %s (%v)", packages, name, err)
			}
		}
	}
}
