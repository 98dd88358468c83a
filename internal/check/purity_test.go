package check

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/winner/winner/internal/check/source"
)

const module = "github.com/winner/winner/internal/"

type listed struct {
	ImportPath, Dir        string
	GoFiles, Imports, Deps []string
}

func packages(t *testing.T, pattern string) (all []listed) {
	out, err := exec.Command("go", "list", "-json", module+pattern).Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		all = append(all, listed{})
		err = decoder.Decode(&all[len(all)-1])
	}
	if err != nil || len(all) == 0 {
		t.Fatal(pattern, err)
	}
	return all
}

func TestTheCoreBuildsForABrowser(t *testing.T) {
	build := exec.Command("go", "build", "./...")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestTheCoreTouchesNoFileProcessOrClock(t *testing.T) {
	const outside source.Pattern = `^(os|net|syscall|io/fs|io/ioutil|path/filepath|golang.org/x/sys)(/|$)`
	const clock source.Pattern = `\btime\.(Now|Since|Until|Sleep|After|Tick|NewT)|\bcontext\.With(Timeout|Deadline)`
	for _, p := range packages(t, "check/...") {
		if i := slices.IndexFunc(p.Imports, outside.In); i >= 0 {
			t.Errorf("%s imports %s", p.ImportPath, p.Imports[i])
		}
		for _, name := range p.GoFiles {
			if text, err := os.ReadFile(filepath.Join(p.Dir, name)); err != nil || clock.In(string(text)) {
				t.Errorf("%s/%s reads a clock, or: %v", p.ImportPath, name, err)
			}
		}
	}
}

func TestTheRulesOnImports(t *testing.T) {
	for pattern, barred := range map[string]source.Pattern{
		"check/...":     module + `(toolchain|disk|grade|cli|outdir|guide/web)|^os/exec$`,
		"guide/...":     module + `(toolchain|disk|grade|cli)`,
		"problem/...":   module + `(check|toolchain|guide)`,
		"solve/...":     module + `(check|toolchain|problem)`,
		"toolchain/...": module + `(disk|grade|cli)`,
		"grade/...":     module + `cli|cobra`,
	} {
		for _, p := range packages(t, pattern) {
			if i := slices.IndexFunc(p.Deps, barred.In); i >= 0 {
				t.Errorf("%s reaches %s", p.ImportPath, p.Deps[i])
			}
		}
	}
}
